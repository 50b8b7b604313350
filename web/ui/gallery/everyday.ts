// Entries for newcomers.
import { type Shelf, TO_THE_END } from "./entry.ts";

const verbs = ["walk", "jump", "play", "cook"].flatMap((stem) =>
  ["", "s", "ed", "ing"].map((ending) => stem + ending),
);

const phrases = ["the dog", "the cat", "the old dog", "the old cat", "the old old dog", "the old old cat"];
const sentences = phrases
  .flatMap((subject) => [`${subject} sleeps`, ...phrases.map((object) => `${subject} sees ${object}`)])
  .filter((sentence) => sentence.split(" ").length <= 6);

export const everyday: Shelf = {
  heading: "Things to try",
  entries: [
    {
      title: "Verb endings",
      note: "Sixteen words are four stems and four endings, and the grammar finds the seam by itself. Add a verb with only some of its forms, and see what it costs.",
      words: verbs.join(" "),
      form: "any",
      view: "diagram",
    },
    {
      title: "Toy English",
      note: "From all the short sentences the grammar picks out the noun phrase, and that an adjective can repeat, so it parses a sentence longer than any it was given.",
      words: [...sentences, "the old old old dog sleeps", "the old old old cat sleeps"].join("\n"),
      view: "test",
      probe: "the old old cat sees the old dog",
    },
    {
      title: "Nested lists",
      note: "A list holds items with commas between them, and an item may be a list again. No finite automaton can match the brackets; a few rules can.",
      words: "x\n[x]\n[x,x]\n[[x]]\n[x,x,x]\n[x,[x]]\n[[x],x]\n[[x,x]]\n[[[x]]]",
      view: "test",
      probe: "[x,[[x],x]]",
    },
    {
      title: "Arithmetic from a few examples",
      note: "These nine are just examples: nothing is assumed of other words. The grammar is right about the language but knows no precedence, so a+a*a has two trees.",
      words: "a\na+a\na*a\n(a)\n((a))\na+a*a\n(a+a)*a\na*(a+a)\na+(a*a)",
      task: "fit",
      view: "test",
      probe: "a+a*a",
    },
    {
      title: "Guess the pattern",
      note: "A regular expression is hidden from the learner, which sees only where its guesses go wrong. Play the lesson again from the start, or hide a pattern of your own.",
      mode: "questions",
      teacher: "(a|b)*abb",
      teacherKind: "regex",
      played: TO_THE_END,
    },
  ],
};
