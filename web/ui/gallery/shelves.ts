// The gallery's entries, in the order shown.

import { realFormats } from "../questions/real-formats.ts";
import { coverExamples, tableOne } from "./cover-paper.ts";
import type { Shelf } from "./entry.ts";
import { everyday } from "./everyday.ts";
import { fewWords } from "./few-words.ts";
import { queryExamples } from "./query-paper.ts";

export const shelves: readonly Shelf[] = [
  fewWords,
  everyday,
  realFormats,
  coverExamples,
  tableOne,
  queryExamples,
];
