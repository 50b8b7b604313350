// A grammar's short words by brute force, so that the readers are tested without the engine.

export function wordsUpTo({ start, rules }, depth) {
  const known = new Map();
  const wordsOf = (variable) => known.get(variable) ?? known.set(variable, new Map()).get(variable);
  for (let grown = true; grown; ) {
    grown = false;
    for (const { head, body } of rules) {
      let words = [[]];
      for (const symbol of body) {
        const tails = "terminal" in symbol ? [[symbol.terminal]] : [...wordsOf(symbol.variable).values()];
        const longer = words.flatMap((word) => tails.map((tail) => [...word, ...tail]));
        words = [
          ...new Map(longer.filter((word) => word.length <= depth).map((w) => [w.join("\0"), w])).values(),
        ];
      }
      for (const word of words.filter((candidate) => !wordsOf(head).has(candidate.join("\0")))) {
        wordsOf(head).set(word.join("\0"), word);
        grown = true;
      }
    }
  }
  return [...wordsOf(start)]
    .sort(([a, u], [b, v]) => u.length - v.length || (a < b ? -1 : 1))
    .map(([, word]) => word);
}
