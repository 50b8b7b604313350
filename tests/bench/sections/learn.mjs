import { Grammar, lesson } from "../../../dist/covergram.js";
import { languages, seeded } from "../inputs.mjs";
import { quantile, range, sum } from "../measure.mjs";

export const about =
  "The frugal learner on the corpus: questions asked, and the wait for each. Yes/no runs start from the five " +
  "shortest words and five random ones. The seven are aⁿcbⁿ, arithmetic, L1, L2, L4, L5 and L7.";

export const seven = ["ancbn", "arithmetic", "table-L1", "table-L2", "table-L4", "table-L5", "table-L7"];

/** A word of random length on which the guess is wrong, or else the first such word. */
async function anyCounterexample(random, guess, { grammar, check }) {
  const [own, guessed] = await Promise.all(
    [grammar, guess].map((one) => one.words({ from: random.below(check + 1), depth: check, limit: 500 })),
  );
  const wrong = [...own, ...guessed].filter((word) => grammar.accepts(word) !== guess.accepts(word));
  return wrong.length > 0 ? random.pick(wrong) : (await guess.compare(grammar, check))?.word;
}

export async function startingWords(random, grammar, depth) {
  const all = await grammar.words({ depth });
  return [...all.slice(0, 5), ...range(5).map(() => random.pick(all))];
}

const teachers = {
  "shortest counterexamples": (_, { grammar, check }) => ({
    counterexample: async (guess) => (await guess.compare(grammar, check))?.word,
  }),
  "random counterexamples": (random, language) =>
    seven.includes(language.id) && { counterexample: (guess) => anyCounterexample(random, guess, language) },
  "yes/no": async (random, { grammar, check }) => {
    const accepted = await startingWords(random, grammar, check);
    return { options: { yesNo: true, words: { accepted, rejected: [] } } };
  },
};

async function converse({ id, grammar, check }, { options, counterexample }, seed) {
  const waits = [];
  for (let replies = []; ; ) {
    const began = performance.now();
    const { next, guess, answers } = await lesson({ ...options, seed }, replies);
    waits.push(performance.now() - began);
    if (next.kind === "end")
      return { id, waits, questions: answers.length, exact: !(await grammar.compare(guess, check)) };
    const word = next.word ?? (await counterexample(await Grammar.from(guess)));
    const kind = next.kind === "member" ? "member" : "counterexample";
    replies = [
      ...answers,
      word ? { kind, word, accepted: grammar.accepts(word) } : { kind: "confirmed", grammar: guess },
    ];
  }
}

function summary(teacher, name, runs) {
  const questions = runs.map((run) => run.questions);
  const waits = runs.flatMap((run) => run.waits);
  const missed = runs.filter(({ exact }) => !exact).map(({ id }) => id);
  return {
    teacher,
    languages: name,
    exact: `${runs.length - missed.length} of ${runs.length}`,
    "median questions": quantile(questions, 0.5),
    "questions per seed": sum(questions) / new Set(runs.map(({ seed }) => seed)).size,
    "median wait, ms": quantile(waits, 0.5),
    "95th percentile": quantile(waits, 0.95),
    "not exact": [...new Set(missed)].join(", "),
  };
}

export default async function* (wanted) {
  for (const [name, teacherFor] of Object.entries(teachers)) {
    const runs = [];
    for await (const language of languages(wanted)) {
      for (const seed of range(wanted.seeds ?? 1).map((at) => at + 1)) {
        const teacher = await teacherFor(seeded(seed), language);
        if (teacher) runs.push({ seed, ...(await converse(language, teacher, seed)) });
      }
    }
    const few = runs.filter(({ id }) => seven.includes(id));
    if (few.length > 0) yield summary(name, "the seven", few);
    if (runs.length > few.length) yield summary(name, "corpus", runs);
  }
}
