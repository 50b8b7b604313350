// Calls about a grammar that a person writes: reading it, and holding it to a sample.
import { readGrammar } from "../formats/read-grammar.ts";
import { packGrammar } from "./packed.ts";
import type { PackedGrammar } from "./sources.ts";

export interface Written {
  readonly grammar: PackedGrammar;
  /** What the reader said of the text. */
  readonly notices: readonly string[];
}

/** The alphabet, if there is one, tells how the text's terminals are cut. */
export async function readRules({ text }: { text: string; alphabet?: readonly string[] }): Promise<Written> {
  return { grammar: packGrammar(readGrammar(text)), notices: [] };
}
