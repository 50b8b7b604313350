import * as library from "../../../dist/covergram.js";
import { formats, score } from "../../real-formats.mjs";
import { mean, range } from "../measure.mjs";

export const about =
  "`learn` on formats of real size, from their examples and a teacher that says yes or no.";

const row = (format, runs) => ({
  format,
  F1: mean(runs.map(({ f1 }) => f1)),
  "worst F1": Math.min(...runs.map(({ f1 }) => f1)),
  questions: Math.round(mean(runs.map(({ questions }) => questions))),
  "CPU s": mean(runs.map(({ seconds }) => seconds)),
  "size / target's": mean(runs.map(({ size }) => size)),
});

export default async function* (wanted) {
  const all = [];
  for (const format of formats.filter(({ id }) => wanted.includes(id))) {
    const runs = [];
    for (const seed of range(wanted.seeds ?? 1)) runs.push(await score(library, format, seed + 1));
    all.push(...runs);
    yield row(format.id, runs);
  }
  yield row("all", all);
}
