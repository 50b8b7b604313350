// What a finished search gives the page to ask about, less what the user has already answered.
import type { Result } from "../api/synthesis/results.ts";
import type { Word } from "../formats/values.ts";
import { respelled } from "../formats/word.ts";
import { packGrammar } from "./packed.ts";
import { keyOf, typedSample } from "./sample-of.ts";
import type { PackedGrammar, SampleSource } from "./sources.ts";

type Packed<Remark> = Omit<Remark, "grammar"> & { readonly grammar: PackedGrammar };

export interface Advice {
  readonly onlyLists: boolean;
  readonly smallest: boolean;
  readonly omission?: Packed<NonNullable<Result["omission"]>>;
  readonly suspect?: Packed<Result["suspects"][number]>;
  readonly rival?: Packed<Result["rivals"][number]>;
}

const packed = <Remark extends Pick<Result, "grammar">>(remark?: Remark): Packed<Remark> | undefined =>
  remark && { ...remark, grammar: packGrammar(remark.grammar) };

export function adviceOf(result: Result, source: SampleSource): Advice {
  const { onlyLists, smallest, omission, suspects, rivals } = result;
  const { answers = [], omitted = [] } = source;
  const { alphabet } = typedSample(source);
  const marked = answers.flatMap((answer) => ("word" in answer ? [answer.word] : []));
  const settled = new Set([...marked, ...omitted].map((word) => keyOf(respelled(word, alphabet))));
  const isOpen = (word: Word): boolean => !settled.has(keyOf(word));
  return {
    onlyLists,
    smallest,
    omission: packed(omission?.words.every(isOpen) ? omission : undefined),
    suspect: packed(suspects.find(({ word }) => isOpen(word))),
    rival: packed(rivals.find(({ word }) => isOpen(word))),
  };
}
