// Words that tell something about a grammar with classes.
//
// In alphabetical order, the first words of a grammar of sums are 000, 001, 002 and so on. So each class
// is first made one symbol. The words of that grammar are patterns, such as DDD, D+D and (D), and
// each is filled in with members of its classes.

import { Grammar } from "../api/grammars/grammar.ts";
import { shortened } from "../formats/classes.ts";
import { terminalsOf } from "../formats/grammar/size.ts";
import type { GrammarData, Rule, Word } from "../formats/values.ts";

/** The grammar of the patterns, and the members of each symbol in it that stands for a class. */
function patternsOf({ start, rules }: GrammarData): {
  patterns: GrammarData;
  members: Map<string, string[]>;
} {
  const members = new Map<string, string[]>();
  const kept = shortened(rules).flatMap(({ rule, run, positions }): Rule[] => {
    if (!run) return [rule];
    // No terminal that was read from text starts with this character.
    const terminal = `\0${rule.head}`;
    const earlier = members.get(terminal);
    const symbols = terminalsOf({ start, rules: positions.map((at) => rules[at] as Rule) });
    members.set(terminal, [...(earlier ?? []), ...symbols]);
    return earlier ? [] : [{ head: rule.head, body: [{ terminal }] }];
  });
  return { patterns: { start, rules: kept }, members };
}

/** As `grammar.words`, but with one word of each pattern before any pattern has a second. */
export async function variedWords(
  grammar: Grammar,
  range: { from?: number; depth?: number; limit: number; signal: AbortSignal },
): Promise<Word[]> {
  const { patterns, members } = patternsOf(grammar);
  if (members.size === 0) return grammar.words(range);
  const shapes = await (await Grammar.from(patterns)).words(range);
  // Lehmer's generator, so that the same grammar always shows the same words.
  let state = 1 + (range.from ?? 0);
  function filled(symbol: string): string {
    const choices = members.get(symbol) ?? [symbol];
    state = (state * 48271) % (2 ** 31 - 1);
    return choices[state % choices.length] as string;
  }
  const words = new Map<string, Word>();
  for (let round = 0; round < 4 * range.limit && words.size < range.limit; round++) {
    for (const word of shapes.map((shape) => shape.map(filled))) words.set(word.join("\0"), word);
  }
  const chosen = [...words].slice(0, range.limit);
  chosen.sort(
    ([text, word], [otherText, other]) => word.length - other.length || (text < otherText ? -1 : 1),
  );
  return chosen.map(([, word]) => word);
}
