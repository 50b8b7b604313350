// Writes a grammar as text, or for another program. Every export reads back as the same grammar.
//
// The reader forgives much, so a bare spelling can mislead it: `S → a .` seems to end in a full stop.
// Instead of repeating its rules here, a writer tries its spellings from the plainest to the safest,
// and keeps the first that the reader gives back unchanged.
import { CovergramError } from "../errors.ts";
import type { GrammarData } from "../values.ts";
import { escapedForLatex } from "./grammar/latex.ts";
import { linesOf, renamed, type Style, type Table, tableOf, withSelfLoops } from "./grammar/layout.ts";
import { isLetterName } from "./grammar/names.ts";
import { readNotation } from "./grammar/notation.ts";
import { terminalsOf } from "./grammar/size.ts";
import { tokenLines } from "./grammar/tokens.ts";
import { cited, isCharacter, spellsEmptyWord } from "./symbols.ts";

export const grammarFormats = ["text", "bnf", "latex", "nltk", "grammophone", "jflap", "json"] as const;
export type GrammarFormat = (typeof grammarFormats)[number];

type Writer = (table: Table, terminals: ReadonlySet<string>) => string;

function readsBack(text: string, table: Table): boolean {
  try {
    return JSON.stringify([...tableOf(readNotation(tokenLines(text)))]) === JSON.stringify([...table]);
  } catch (error) {
    if (error instanceof CovergramError) return false;
    throw error;
  }
}

/** The last spelling is safe whatever the symbols are. */
function firstFaithful<Choice>(
  table: Table,
  choices: readonly Choice[],
  write: (choice: Choice) => string,
): string {
  for (const choice of choices.slice(0, -1)) {
    const text = write(choice);
    if (readsBack(text, table)) return text;
  }
  return write(choices.at(-1) as Choice);
}

const same = (text: string): string => text;
const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const doubleQuoted = (symbol: string): string =>
  JSON.stringify(symbol).replace(/[\p{Cc}\u2028\u2029]/gu, unicodeEscape);
const quoted = (symbol: string): string =>
  /["\\]/.test(symbol) && !/['’\p{Cc}\u2028\u2029]/u.test(symbol) ? `'${symbol}'` : doubleQuoted(symbol);
const quotedIf = (risky: RegExp) => (symbol: string) =>
  risky.test(symbol) || spellsEmptyWord(symbol) ? doubleQuoted(symbol) : symbol;

const fitsAngles = (name: string): boolean =>
  /^[\p{L}\p{N}](?:[\p{L}\p{N}_' -]{0,50}[\p{L}\p{N}_'])?$/u.test(name);
const angled = (name: string): string => `<${name}>`;

const text: Writer = (original, terminals) => {
  const table = renamed(original, fitsAngles);
  const names = [...table.keys()];
  const line: Style["line"] = (head, bodies) => `${head} → ${bodies.join(" | ") || "∅"}`;
  const spaced = {
    variable: same,
    terminal: quotedIf(/[\s\p{Cc}|"'`]|^\p{Lu}$/u),
    between: " ",
    empty: "ε",
    line,
  };
  const isCompact = names.every(isLetterName) && [...terminals].every(isCharacter);
  const styles: Style[] = [
    ...(isCompact ? [{ ...spaced, between: "" }] : []),
    spaced,
    { ...spaced, terminal: quotedIf(/[^a-z\d()+*]/) },
    { ...spaced, terminal: doubleQuoted },
    { ...spaced, terminal: doubleQuoted, variable: angled, empty: '""' },
  ];
  return firstFaithful(table, styles, (style) => linesOf(table, style).join("\n"));
};

const bnf: Writer = (table) =>
  linesOf(withSelfLoops(renamed(table, fitsAngles)), {
    variable: angled,
    terminal: quoted,
    between: " ",
    empty: '""',
    line: (head, bodies) => `${head} ::= ${bodies.join(" | ")}`,
  }).join("\n");

/** Needs amsmath. */
const latex: Writer = (original) => {
  const table = renamed(original, (name) => /^[A-Za-z][A-Za-z\d]{0,50}'{0,9}$/.test(name));
  const typewriter = (symbol: string): string => `\\texttt{${escapedForLatex(symbol)}}`;
  const boxed = (symbol: string): string =>
    isCharacter(symbol) ? typewriter(symbol) : `\\mbox{${typewriter(symbol)}}`;
  return firstFaithful(table, [typewriter, boxed], (terminal) => {
    const lines = linesOf(table, {
      variable: (name) =>
        isLetterName(name) ? name.replace(/\d+/, "_{$&}") : name.replace(/\w+/, "\\mathit{$&}"),
      terminal,
      between: "\\,",
      empty: "\\varepsilon",
      line: (head, bodies) => `  ${head} &\\to ${bodies.join(" \\mid ") || "\\emptyset"}`,
    });
    return `\\begin{align*}\n${lines.join(" \\\\\n")}\n\\end{align*}`;
  });
};

const cannot = (program: string, reason: string): CovergramError =>
  new CovergramError("limit", `${program} cannot hold this grammar: ${reason}. Choose another format.`);

/** For nltk.CFG.fromstring, whose strings have no escapes. */
const nltk: Writer = (original, terminals) => {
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
const grammophone: Writer = (original, terminals) => {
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

/** JFLAP starts at S or at the first rule, depending on what it is asked, so the two are made to agree. */
const jflap: Writer = (original, terminals) => {
  const impossible = [...terminals].find(
    (symbol) => !/^[^\p{Uppercase}\p{C}\p{M}λε\u2028\u2029\u{10000}-\u{10ffff}]$/u.test(symbol),
  );
  if (impossible)
    throw cannot(
      "JFLAP",
      `its terminals are single characters other than capitals and ε, unlike ${cited(impossible)}`,
    );
  if (original.size > 26) throw cannot("JFLAP", "it has only the 26 variables A to Z");
  const [start] = original.keys();
  const others = renamed(
    original,
    (name) => /^[A-RT-Z]$/.test(name) || name === start,
    () => "ABCDEFGHIJKLMNOPQRTUVWXYZ0",
  );
  const table = withSelfLoops(
    renamed(
      others,
      (name) => name === "S" || name !== start,
      () => "S",
    ),
  );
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

const writers = { text, bnf, latex, nltk, grammophone, jflap };

/** Variables are renamed where the format cannot spell them. A terminal that it cannot spell is an error. */
export function writeGrammar(grammar: GrammarData, format: GrammarFormat = "text"): string {
  if (!grammarFormats.includes(format)) {
    throw new CovergramError(
      "option",
      `The format must be one of ${grammarFormats.join(", ")}, not “${format}”.`,
    );
  }
  if (format !== "json") return writers[format](tableOf(grammar), terminalsOf(grammar));
  const rules = grammar.rules.map((rule) => `\n  ${JSON.stringify(rule)}`);
  return `{"start":${JSON.stringify(grammar.start)},"rules":[${rules.join(",")}\n]}`;
}
