// The worked examples and the eight test languages of Wieczorek's paper on cover-grammars.
import { type Entry, occurrences, type Shelf, wordsOfCounts, wordsOverAB } from "./entry.ts";

/** How many more a than b. */
const surplus = (word: string): number => occurrences(word, "a") - occurrences(word, "b");
const neverDips = (word: string): boolean => [...word].every((_, at) => surplus(word.slice(0, at + 1)) >= 0);
const balanced = (word: string): boolean => surplus(word) === 0 && neverDips(word);
const inOrder = (word: string): boolean => /^a+b+$/.test(word);

export const coverExamples: Shelf = {
  heading: "Wieczorek’s ant colony: the worked examples",
  entries: [
    {
      title: "Figure 1: words into products",
      note: "Five words can be cut in eight ways. Cuts whose halves can be swapped are joined, so each clique is a product of two sets. Step through to see the ants find them.",
      words: "ab acc bb bcc ccc",
      method: "ants",
      seed: 6,
      view: "steps",
    },
    {
      title: "Section 5.4: more a than b",
      note: "The paper’s full run, on the 27 words up to length 5. With this seed the ants end with the twelve rules that it prints; other seeds give other covers.",
      words: wordsOverAB(5, (word) => surplus(word) > 0),
      method: "ants",
      seed: 3,
      view: "steps",
      copy: "S → a | aS | aSA | aAS | bSS\nA → a | b | aA | bS | aAA | bSA | bAS",
    },
    {
      title: "Section 5.4: a word goes missing",
      note: "The paper’s list misprints aaaab. Without that word the cover is still exact, but much larger, and that is how the page can tell which word was left out.",
      words: wordsOverAB(5, (word) => surplus(word) > 0 && word !== "aaaab"),
    },
    {
      title: "Section 6: three words are enough",
      note: "The language ab(bbaa)ⁿbba(ba)ⁿ has three words up to length 17, and a quarter of a million other strings count as wrong without being listed. With ℓ = 2 and this seed the ants get the longer words right too; most seeds do not.",
      words: "abbba abbbaabbaba abbbaabbaabbababa",
      method: "ants",
      lead: 2,
      seed: 197,
      view: "words",
    },
  ],
};

const table: Entry[] = [
  {
    title: "L1: no more a than b",
    note: "The words aᵐbⁿ with 1 ≤ m ≤ n. One rule adds a pair, and another a spare b. The ants’ grammar stands beside the search’s.",
    words: wordsOverAB(7, (word) => inOrder(word) && surplus(word) <= 0),
  },
  {
    title: "L2: balanced brackets",
    note: "Read a as an opening bracket and b as a closing one. Eight words are enough for the textbook’s three rules.",
    words: wordsOverAB(7, balanced),
  },
  {
    title: "L3: some a, then some b",
    note: "The only regular language of the eight. Its words can be cut in many ways, which gives the ants dense graphs.",
    words: wordsOverAB(7, inOrder),
  },
  {
    title: "L4: as many a as b",
    note: "The letters may come in any order. Try a long word in the tester: small grammars for this language tend to be ambiguous.",
    words: wordsOverAB(7, (word) => surplus(word) === 0),
  },
  {
    title: "L5: palindromes",
    note: "Words of two letters or more that read the same backwards. In the paper, only 11 of 30 runs of the ants get the longer words right; try other seeds.",
    words: wordsOverAB(7, (word) => word.length > 1 && word === [...word].reverse().join("")),
  },
  {
    title: "L6: twice as many b as a",
    note: "Only lengths 3 and 6 occur in the sample, so the words of length 9 are a real test of each grammar.",
    words: wordsOverAB(7, (word) => occurrences(word, "b") === 2 * occurrences(word, "a")),
  },
  {
    title: "L7: the Łukasiewicz language",
    note: "Expressions in prefix notation, where a is an operator with two operands and b is a constant.",
    words: wordsOverAB(7, (word) => /b$/.test(word) && balanced(word.slice(0, -1))),
  },
  {
    title: "L8: two counts out of three",
    note: "The words aⁱbʲcᵏ with i = j or j = k. Every grammar of this language is ambiguous: aabbcc has a tree for each reason.",
    words: wordsOfCounts(
      12,
      (i, j, k) => (i === j || j === k) && "a".repeat(i) + "b".repeat(j) + "c".repeat(k),
    ),
    view: "test",
    probe: "aabbcc",
  },
];

export const tableOne: Shelf = {
  heading: "Wieczorek’s Table 1: the ants beside the search",
  entries: table.map((entry) => ({ ...entry, beside: true })),
};
