// The way back to work that was set aside.
import type { JSX } from "preact";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { clipped, count } from "../base/text.ts";
import { isWithin } from "../state/earlier.ts";
import { useStore } from "../state/hooks.ts";

function glimpse({ title, mode, words, wrong, rules, teacher, exercise, answers = [] }: SavedRun): string {
  const own = mode === "grammar" ? rules : mode === "exercise" ? exercise?.task || "An exercise" : undefined;
  const text = [title, own, words, teacher, rules, wrong].find((given) => given?.trim());
  return text ? clipped(text.slice(0, 200).trim().replace(/\s+/g, " "), 24) : count(answers.length, "answer");
}

export function EarlierWork(): JSX.Element | null {
  const { run, earlier, open } = useStore();
  const others = earlier.value.filter((other) => !isWithin(other, run.value));
  if (others.length === 0) return null;
  return (
    <p class="row small">
      <span class="muted">Back to your work:</span>
      {others.map((other) => (
        <button
          type="button"
          class="chip mono"
          aria-label={`Back to your work: ${glimpse(other)}`}
          onClick={() => open(other)}
        >
          {glimpse(other)}
        </button>
      ))}
    </p>
  );
}
