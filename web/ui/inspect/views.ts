// The tabs under the grammar. Links name them by id, so an id never changes.
import type { FunctionComponent } from "preact";
import { HowItWorks } from "../steps/how-it-works.tsx";
import { Ambiguity } from "./ambiguity.tsx";
import { Contexts } from "./contexts.tsx";
import { Copy } from "./copy.tsx";
import { Diagrams } from "./diagrams.tsx";
import { Exports } from "./exports.tsx";
import { Lengths } from "./lengths.tsx";
import { withSubject } from "./subject.tsx";
import { Tester } from "./tester.tsx";

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly View: FunctionComponent;
  /** Whether it makes sense only for a grammar that a method found, and not for a written one. */
  readonly ofFound?: boolean;
}

export const views: readonly Tab[] = [
  { id: "test", label: "Test a word", View: withSubject(Tester) },
  { id: "ambiguity", label: "Ambiguity", View: withSubject(Ambiguity) },
  { id: "diagram", label: "Diagram", View: withSubject(Diagrams) },
  { id: "words", label: "Words by length", View: withSubject(Lengths) },
  { id: "steps", label: "How it works", View: HowItWorks, ofFound: true },
  { id: "edit", label: "Edit a copy", View: Copy, ofFound: true },
  { id: "contexts", label: "Contexts", View: withSubject(Contexts) },
  { id: "export", label: "Export", View: withSubject(Exports) },
];
