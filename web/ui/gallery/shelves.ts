// The gallery's entries, in the order shown.

import { realFormats } from "../questions/real-formats.ts";
import { coverExamples, tableOne } from "./cover-paper.ts";
import type { Shelf } from "./entry.ts";
import { everyday } from "./everyday.ts";
import { queryExamples } from "./query-paper.ts";

export const shelves: readonly Shelf[] = [everyday, realFormats, coverExamples, tableOne, queryExamples];
