// Students' answers to the corpus's languages, made by seeded mistakes.

const isVariable = (symbol) => "variable" in symbol;

/** The same language with other names, and at most two symbols in a right side. */
export function reshaped({ start, rules }) {
  const renamed = (symbol) => (isVariable(symbol) ? { variable: `${symbol.variable}0` } : symbol);
  const binary = [];
  for (const rule of rules) {
    let [head, body] = [`${rule.head}0`, rule.body.map(renamed)];
    for (; body.length > 2; body = body.slice(1)) {
      const rest = `R${binary.length + 1}`;
      binary.push({ head, body: [body[0], { variable: rest }] });
      head = rest;
    }
    binary.push({ head, body });
  }
  return { start: `${start}0`, rules: binary };
}

/** One rule is forgotten, or has a symbol more, less or different. `below(n)` draws a whole number. */
export function slipped({ start, rules }, below) {
  const symbols = [{ variable: start }, ...rules.flatMap(({ body }) => body)];
  const at = below(rules.length);
  const { head, body } = rules[at];
  if (below(5) === 0 && rules.filter((rule) => rule.head === head).length > 1) {
    return { start, rules: rules.toSpliced(at, 1) };
  }
  const added = below(3) > 0 ? [symbols[below(symbols.length)]] : [];
  const edited = body.toSpliced(below(body.length + 1), added.length > 0 ? below(2) : 1, ...added);
  return { start, rules: rules.with(at, { head, body: edited }) };
}

/** The recursion stops after so many levels. */
export function cutOff({ start, rules }, levels) {
  const at = (level) => (symbol) =>
    isVariable(symbol) ? { variable: `${symbol.variable}${level}` } : symbol;
  const layer = (_, level) =>
    rules.map(({ head, body }) => ({ head: `${head}${level}`, body: body.map(at(level + 1)) }));
  return { start: `${start}0`, rules: Array.from({ length: levels }, layer).flat() };
}
