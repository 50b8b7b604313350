// Reads a grammar in any notation of docs/input.md, in time linear in the text.
import { readJflap } from "./grammar/jflap.ts";
import { readJsonGrammar } from "./grammar/json.ts";
import { readNotation } from "./grammar/notation.ts";
import { withinLimits } from "./grammar/size.ts";
import { unfenced } from "./json.ts";
import type { InAlphabet } from "./reading.ts";
import { wholeText } from "./source.ts";
import type { ReadGrammar } from "./values.ts";

/** With an alphabet, terminals are cut into its symbols, however they are spaced or quoted. */
export function readGrammar(text: string, { alphabet }: InAlphabet = {}): ReadGrammar {
  const whole = wholeText(text);
  const inside = unfenced(whole);
  if (/^<(?:\?xml|!--|structure(?:>\s*<| type=))/.test(inside.text)) return withinLimits(readJflap(inside));
  if (/^\{\s*"\w+"\s*:/.test(inside.text)) return withinLimits(readJsonGrammar(inside));
  const { notices, ...grammar } = readNotation(whole, alphabet);
  withinLimits(grammar);
  return notices.length > 0 ? { ...grammar, notices } : grammar;
}
