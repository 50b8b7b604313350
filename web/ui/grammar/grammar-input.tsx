// The third way in: a grammar of one's own.
import type { JSX } from "preact";
import { useStore } from "../state/hooks.ts";
import { GrammarEditor } from "./editor.tsx";
import type { Writing } from "./writing.ts";

export function GrammarInput({ writing }: { writing: Writing }): JSX.Element {
  const { run, update, restart } = useStore();
  const { rules = "", embed } = run.value;
  return (
    <GrammarEditor
      label="Rules of your grammar"
      text={rules}
      rows={embed ? 2 : 4}
      reading={{ ...writing.outcome.value, retry: writing.reader.retry }}
      onEdit={(rules) => update({ rules })}
      onRestart={rules ? () => restart() : undefined}
    />
  );
}
