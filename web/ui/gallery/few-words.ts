// A few words as people type them, with gaps. The page decides what they are, as it does for anyone's.
import type { Entry, Shelf } from "./entry.ts";

const typed: Entry[] = [
  {
    title: "Brackets, from five words",
    note: "The list has gaps, such as ()()(), and the grammar fills them. Choose “These are all my words” to see what it costs to keep the gaps.",
    words: "()\n(())\n()()\n(()())\n((()))",
  },
  {
    title: "Dates",
    note: "Five dates agree on where the digits stand, so the grammar takes any digit there. It knows nothing of calendars: a thirteenth month would pass.",
    words: "1969-07-20\n2000-02-29\n1815-12-10\n2024-11-05\n1912-06-23",
    view: "diagram",
  },
  {
    title: "Sums and products",
    note: "Runs of digits become numbers, and the signs become one class. The word in the tester is longer than any that was typed.",
    words: "8\n2+5\n6*7\n12-4\n(3+9)*2\n90/(1+4)\n5*(8-3)+61",
    view: "test",
    probe: "((10+2)*345)/6",
  },
  {
    title: "A few sentences",
    note: "Here a symbol is a whole word. Words that stand in the same places form a class, so the grammar has sentences that nobody typed.",
    words:
      "the bird sings\na bird sleeps\na child sings\nthe child sleeps\nthe bird sees a child\na child sees the bird\nthe child hears the bird\na bird hears a bird\nthe child sees the child",
  },
  {
    title: "An exercise: palindromes",
    note: "Eight words that read the same backwards. If the page asks about a word, answer it, and the grammar follows.",
    words: "a\nb\naa\naba\nabba\nbab\nbaab\nabbba",
  },
  {
    title: "One word is a slip",
    note: "One of these words has a 0 too many. The page drops nothing by itself: it asks, and shows the grammar that would follow.",
    words: "01\n0011\n000111\n0000111\n0000011111",
  },
];

export const fewWords: Shelf = {
  heading: "Start here: a few words",
  entries: typed.map((entry) => ({ ...entry, decide: true })),
};
