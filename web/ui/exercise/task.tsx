// What an exercise asks: the lecturer's words, the symbols, and what is required beyond the language.
import type { JSX } from "preact";
import type { Exercise } from "../../api/exercises/exercise.ts";
import { Chips } from "../base/chips.tsx";
import { clipped, count } from "../base/text.ts";
import { useStore } from "../state/hooks.ts";

const SYMBOLS_SHOWN = 40;
const LONGEST_TASK = 20_000;

export const formNames = {
  chomsky: "in Chomsky normal form",
  greibach: "in Greibach normal form",
  regular: "a regular grammar",
};

export const usualTasks = {
  write: "Write a grammar for the language.",
  discover: "A language is hidden here. Find its grammar with as few questions as you can.",
};

export function Task({
  exercise,
  alphabet,
}: {
  exercise: Exercise;
  alphabet?: readonly string[];
}): JSX.Element {
  const { title } = useStore().run.value;
  const { kind = "write", task, form, unambiguous, maxRules } = exercise;
  const demands = [
    form && `be ${formNames[form]}`,
    unambiguous && "be unambiguous",
    maxRules && `have at most ${count(maxRules, "rule")}, where each choice counts as one`,
  ].filter((demand) => typeof demand === "string");
  return (
    <div class="caption">
      {title && <h2>{title}</h2>}
      <p class="task">{clipped(task || usualTasks[kind], LONGEST_TASK)}</p>
      {demands.length > 0 && <p>Your grammar must {new Intl.ListFormat("en-GB").format(demands)}.</p>}
      {alphabet && alphabet.length > 0 && (
        <div class="row small">
          <span class="muted">Symbols</span>
          <Chips
            label="Symbols"
            words={alphabet.slice(0, SYMBOLS_SHOWN).map((symbol) => [symbol])}
            total={alphabet.length}
          />
        </div>
      )}
    </div>
  );
}
