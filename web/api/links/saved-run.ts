// Everything that a link remembers. An absent field means its default.
//
// Links outlive releases: a field may be added, but never renamed or given another meaning (docs/links.md).
import type { Layout, Split } from "../../formats/reading.ts";
import type { GrammarData, Word } from "../../formats/values.ts";
import type { Form, Learner, Method } from "../arguments/options.ts";
import type { Exercise, Work } from "../exercises/exercise.ts";
import type { Answer, Conjecture } from "../lessons/values.ts";

export type Setting = string | number | boolean;

export interface SavedRun {
  /** The words as they were typed. */
  readonly words?: string;
  /** Words that are not in the language, as they were typed. */
  readonly wrong?: string;
  /** The user's override of how the text is read. */
  readonly split?: Split;
  readonly layout?: Layout;
  /** By default labelled words are fitted and others covered. */
  readonly task?: "cover" | "fit";
  /** The page chooses the task whenever the words change, and `task` only records what it chose. */
  readonly decide?: boolean;
  /** Words of the two boxes that the user has left out of the sample, as probable slips. */
  readonly omitted?: readonly Word[];

  readonly method?: Method;
  /** Whether the ants' grammar stands beside the search's. */
  readonly beside?: boolean;
  readonly form?: Form;
  readonly lead?: number;
  readonly depth?: number;
  readonly effort?: number;
  readonly seed?: number;

  readonly mode?: "words" | "questions" | "grammar" | "exercise";
  /** The user's own grammar, as it was typed. */
  readonly rules?: string;
  readonly learner?: Learner;
  readonly yesNo?: boolean;
  readonly strict?: boolean;
  readonly width?: number;
  /** The rules that LA starts from. */
  readonly conjecture?: Conjecture;
  /** The hidden language, as it was typed. */
  readonly teacher?: string;
  /** With "json", the browser's JSON.parse answers, and `teacher` holds examples, one to a line. */
  readonly teacherKind?: "grammar" | "regex" | "json";
  readonly teacherDepth?: number;
  /** Whether the hidden teacher goes on from the user's words and answers. */
  readonly handOver?: boolean;
  /** The user's answers, and the words marked right or wrong one by one. They belong to the sample too. */
  readonly answers?: readonly Answer[];
  /** How many of a hidden teacher's answers have been shown. */
  readonly played?: number;

  /** The grammar that was shown. Whoever opens the run checks it against the sample first. */
  readonly grammar?: GrammarData;
  readonly view?: string;
  readonly step?: number;
  /** What was chosen inside the views, by names that the views give. */
  readonly settings?: Readonly<Record<string, Setting>>;
  /** The word in the tester, as it was typed. */
  readonly probe?: string;
  /** The words that the tester tests at once, as they were typed. */
  readonly probes?: string;
  /** The edited copy of the grammar, as it was typed, and whether the views look at it instead. */
  readonly copy?: string;
  readonly inspectCopy?: boolean;

  readonly exercise?: Exercise;
  readonly work?: Work;
  /** Whether the lecturer's form is open, which shows the exercise's solution. */
  readonly authoring?: boolean;

  readonly title?: string;
  readonly note?: string;
  readonly embed?: boolean;
  readonly theme?: "light" | "dark";
  /** The panels that are left out. */
  readonly hide?: readonly string[];
  /** Whether the input is read-only. */
  readonly locked?: boolean;
}
