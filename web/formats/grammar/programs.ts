// Exports for other programs, each within what that program's own reader takes.
import { CovergramError } from "../errors.ts";
import { cited } from "../symbols.ts";
import { linesOf, renamed, type Style, type Table, withNames, withSelfLoops } from "./layout.ts";
import { doubleQuoted, firstFaithful, same, unicodeEscape, type Writer } from "./writing.ts";

const cannot = (program: string, reason: string): CovergramError =>
  new CovergramError("limit", `${program} cannot hold this grammar: ${reason}. Choose another format.`);

/** For nltk.CFG.fromstring, whose strings have no escapes. */
export const nltk: Writer = (original, terminals) => {
  const impossible = [...terminals].find((symbol) =>
    /[\p{Cc}\u2028\u2029]|['’].*["”]|["”].*['’]/u.test(symbol),
  );
  if (impossible) throw cannot("NLTK", `it has no way to quote ${cited(impossible)}`);
  const table = withSelfLoops(renamed(original, (name) => /^[A-Za-z]\w{0,15}$/.test(name)));
  const rules = linesOf(table, {
    variable: same,
    terminal: (symbol) => (/['’]/.test(symbol) ? `"${symbol}"` : `'${symbol}'`),
    between: " ",
    empty: "",
    line: (head, bodies) => `${head} -> ${bodies.join(" | ")}`.replace(/ +$/, ""),
  }).join("\n");
  return firstFaithful(table, ["", `%start ${[...table.keys()][0]}\n`], (directive) => directive + rules);
};

/** Grammophone has one kind of symbol, so no variable may be spelled like a terminal. */
export const grammophone: Writer = (original, terminals) => {
  const table = withSelfLoops(
    renamed(original, (name) => /^[A-Za-z]\w{0,15}$/.test(name) && !terminals.has(name)),
  );
  // It reads \x41 and \u0041 even after an escaped backslash, unless the letter is escaped too.
  const safe = (symbol: string): string =>
    doubleQuoted(symbol).replace(/\\\\([xu])?|\\./g, (whole, letter) =>
      letter ? `\\\\${unicodeEscape(letter)}` : whole,
    );
  const bare = (symbol: string): string => (/^[a-z]\w*$/.test(symbol) ? symbol : safe(symbol));
  const line: Style["line"] = (head, bodies) =>
    bodies.map((body) => `${head} -> ${body}${body && " "}.`).join("\n");
  return firstFaithful(table, [bare, safe], (terminal) =>
    linesOf(table, { variable: same, terminal, between: " ", empty: "", line }).join("\n"),
  );
};

/** JFLAP takes S as the start variable unless told otherwise. */
function withCapitals(table: Table): Table {
  const [start = "S", ...others] = table.keys();
  const free = [..."ABCDEFGHIJKLMNOPQRTUVWXYZ"].filter((letter) => !others.includes(letter));
  const unfit = others.filter((name) => !/^[A-RT-Z]$/.test(name));
  return withNames(
    table,
    new Map([[start, "S"], ...unfit.map((name, at) => [name, free[at] as string] as const)]),
  );
}

export const jflap: Writer = (original, terminals) => {
  const impossible = [...terminals].find(
    (symbol) => !/^[^\p{Uppercase}\p{C}\p{M}λε\u2028\u2029\u{10000}-\u{10ffff}]$/u.test(symbol),
  );
  if (impossible)
    throw cannot(
      "JFLAP",
      `its terminals are single characters other than capitals and ε, unlike ${cited(impossible)}`,
    );
  if (original.size > 26) throw cannot("JFLAP", "it has only the 26 variables A to Z");
  const table = withSelfLoops(withCapitals(original));
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
  const productions = linesOf(table, {
    variable: same,
    terminal: (symbol) => entities[symbol] ?? symbol,
    between: "",
    empty: "",
    line: (head, bodies) =>
      bodies
        .map((body) => `  <production><left>${head}</left><right>${body}</right></production>`)
        .join("\n"),
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<structure>\n  <type>grammar</type>\n${productions.join("\n")}\n</structure>`;
};
