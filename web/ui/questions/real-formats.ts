// Lessons whose teacher answers thousands of questions, about a format of real size.

import type { Shelf } from "../gallery/entry.ts";
import { JSON_EXAMPLES } from "./teachers.ts";

const tinyLanguage = `S → T | TS
T → N=E; | if(E)B | if(E)BelseB | while(E)B | print(E);
B → {} | {S}
E → F | E+F | E-F | E*F | E/F | E<F
F → N | Z | (E) | -F
N → L | NL
Z → D | ZD
L → ${[..."abcdefghijklmnopqrstuvwxyz"].join(" | ")}
D → ${[..."0123456789"].join(" | ")}`;

export const realFormats: Shelf = {
  heading: "A program as the teacher",
  entries: [
    {
      title: "JSON, from your browser",
      note: "The learner has a few examples, and may ask your browser’s own JSON.parse whether a text is valid. Press Play, and watch the list of examples turn into the grammar of JSON. It learns only the constructs that some example shows.",
      mode: "questions",
      teacher: JSON_EXAMPLES,
      teacherKind: "json",
    },
    {
      title: "A small programming language",
      note: "The hidden grammar has statements, blocks, expressions, names and numbers. The learner gets one short example for each rule, and finds the rest by asking. Press Play.",
      mode: "questions",
      teacher: tinyLanguage,
    },
  ],
};
