import { Grammar } from "../../../dist/covergram.js";
import { corpus, typedCorpus, typedWords } from "../../corpus.mjs";
import { parameterNames } from "../../native/native.mjs";
import { buildTeach, teachNatively } from "../../native/teach.mjs";
import { seeded } from "../inputs.mjs";
import { mean } from "../measure.mjs";
import { startingWords } from "./learn.mjs";

export const about =
  "The frugal learner with each strategy turned off in turn, natively, on every third language: how many " +
  "lessons end on the right grammar, and their mean number of questions.";

const strategies = parameterNames("query").filter((name) => name.startsWith("use_"));

const teachers = {
  grammar: [corpus, () => []],
  random: [corpus, () => []],
  "yes/no": [
    corpus,
    async ({ grammar, check }) => startingWords(seeded(1), await Grammar.from(grammar), check),
  ],
  clicks: [typedCorpus, typedWords],
};

export default async function* (wanted) {
  buildTeach();
  for (const off of ["none", ...strategies].filter((name) => name === "none" || wanted.includes(name))) {
    const row = { "turned off": off };
    const parameters = off === "none" ? [] : [`${off}=0`];
    for (const [teacher, [entries, wordsOf]] of Object.entries(teachers)) {
      const runs = [];
      for (const entry of entries.filter(({ grammar }, at) => grammar && at % 3 === 0)) {
        runs.push(teachNatively(entry, { teacher, accepted: await wordsOf(entry), parameters }));
      }
      row[`${teacher}: exact`] = `${runs.filter(({ exact }) => exact).length} of ${runs.length}`;
      row[`${teacher}: questions`] = mean(runs.map(({ words }) => words.length));
    }
    yield row;
  }
}
