// Whether what is known speaks against a grammar that was confirmed.
import type { GrammarData, Word } from "../../formats/values.ts";
import { Grammar } from "../grammars/grammar.ts";
import { isSame } from "./answers.ts";
import type { Setting } from "./setting.ts";
import type { Answer, Contradiction } from "./values.ts";

/** A confirmed grammar may come from a link or an edited list, so it is checked like any other. */
export async function denialOf(
  confirmed: GrammarData,
  { accepted, rejected, depth }: Setting["words"],
  answers: readonly Answer[],
  signal?: AbortSignal,
): Promise<Contradiction | undefined> {
  const labelled = (label: boolean): Word[] =>
    answers.flatMap((answer) => ("word" in answer && answer.accepted === label ? [answer.word] : []));
  const sample = {
    accepted: [...accepted, ...labelled(true)],
    rejected: [...rejected, ...labelled(false)],
  };
  const difference = await (await Grammar.from(confirmed)).check(sample, depth, { signal });
  if (difference === undefined) return undefined;
  const { word, generated } = difference;
  const earlier = answers.findIndex(
    (answer) => "word" in answer && answer.accepted === !generated && isSame(answer.word, word),
  );
  const later = answers.length - 1;
  return {
    kind: "contradiction",
    word,
    accepted: !generated,
    earlier: earlier < 0 ? "words" : earlier,
    later,
  };
}
