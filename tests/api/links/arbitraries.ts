import fc from "fast-check";
import { awkwardNames, grammars, terminal } from "../../formats/arbitraries.ts";

const text = fc.string({ unit: "binary" });
const word = fc.array(fc.oneof(terminal, fc.constantFrom("\ud83d", "\udc4d")), { maxLength: 5 });
const grammar = grammars(awkwardNames);
const plain = (fields, constraints?) => fc.record(fields, { noNullPrototype: true, ...constraints });

const answer = fc.oneof(
  plain({ kind: fc.constant("member"), word, accepted: fc.constantFrom(true, false, null) }),
  plain({ kind: fc.constant("counterexample"), word, accepted: fc.boolean() }),
  plain({ kind: fc.constant("confirmed"), grammar }),
  plain({ kind: fc.constant("unsure") }),
);

export const runs = plain(
  {
    words: text,
    title: text,
    split: fc.constantFrom("characters", "tokens"),
    method: fc.constantFrom("search", "ants"),
    seed: fc.nat(2 ** 31 - 1),
    embed: fc.boolean(),
    hide: fc.array(text),
    answers: fc.array(answer),
    grammar,
  },
  { requiredKeys: [] },
);
