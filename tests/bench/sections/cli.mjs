import { writeGrammar } from "../../../dist/covergram.js";
import {
  asLines,
  ebnf,
  expressions,
  labelledBrackets,
  naturalWords,
  randomGrammar,
  randomWords,
  seeded,
} from "../inputs.mjs";
import { cli, runNode, scaling } from "../measure.mjs";

export const about = "Each command, from the start of its process to the end of its output.";

const signed = ({ accepted, rejected }) => `${asLines(accepted, "+ ")}\n${asLines(rejected, "- ")}`;

/** `run(n)` gives the arguments and the standard input. */
const commands = {
  "cover, n random words": { size: 10_000, run: (n) => [["cover"], asLines(randomWords(n))] },
  "cover --json, n natural words": { size: 500, run: (n) => [["cover", "--json"], asLines(naturalWords(n))] },
  "cover --method ants, n natural words": {
    size: 200,
    run: (n) => [["cover", "--method=ants"], asLines(naturalWords(n))],
  },
  "fit, n labelled words": { size: 200, run: (n) => [["fit"], signed(labelledBrackets(n, 30))] },
  "fit, n expressions over numbers": { size: 10, run: (n) => [["fit"], asLines(expressions(n))] },
  "words, 100 random ones of n rules of EBNF": { size: 20, run: (n) => [["words", "--random=100"], ebnf(n)] },
  "learn, from a teacher to depth n": {
    size: 50,
    run: (n) => [["learn", `--depth=${n}`, "--teacher"], "S -> ab | aSb | SS"],
  },
  "words, the first n": { size: 100_000, run: (n) => [["words", `--limit=${n}`], "S -> ab | aSb | SS"] },
  "words, the first 100 of n rules": {
    size: 500,
    run: (n) => [["words", "--limit=100"], writeGrammar(randomGrammar(seeded(n), n))],
  },
  "link, n natural words": { size: 50, run: (n) => [["link"], asLines(naturalWords(n))] },
};

export default (wanted) =>
  scaling(commands, wanted, (name, size) => {
    const [args, input] = commands[name].run(size);
    return runNode([cli, ...args, "-"], input);
  });
