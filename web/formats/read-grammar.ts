// Reads a grammar in any notation of docs/input.md, in time linear in the text.

import { readJflap } from "./grammar/jflap.ts";
import { readJsonGrammar } from "./grammar/json.ts";
import { readNotation } from "./grammar/notation.ts";
import { withinLimits } from "./grammar/size.ts";
import { tokenLines } from "./grammar/tokens.ts";
import { unfenced } from "./json.ts";
import { checkLimit } from "./limits.ts";
import type { InAlphabet } from "./reading.ts";
import { positionOf, wholeText } from "./source.ts";
import type { GrammarData, ReadGrammar } from "./values.ts";

function readUnchecked(text: string): GrammarData {
  const inside = unfenced(wholeText(text));
  if (/^<(?:\?xml|!--|structure>\s*<)/.test(inside.text)) return readJflap(inside);
  if (/^\{\s*"\w+"\s*:/.test(inside.text)) return readJsonGrammar(inside);
  // Not every arrow and bar makes a rule, so only a count far past the limit is refused this early.
  let marks = 0;
  const lines = tokenLines(text, (token) => {
    if (token.kind === "arrow" || token.kind === "bar")
      checkLimit("rules", ++marks / 4, () => positionOf(token));
  });
  return readNotation(lines);
}

export const readGrammar = (text: string, _: InAlphabet = {}): ReadGrammar =>
  withinLimits(readUnchecked(text));
