// Turns EBNF's groups, options, repetitions, classes and ranges into plain rules. Each gets a variable of its own.
import { CovergramError } from "../errors.ts";
import { checkLimit } from "../limits.ts";
import { readRegex } from "../read-regex.ts";
import { errorAt } from "../source.ts";
import { cited } from "../symbols.ts";
import type { GrammarData } from "../values.ts";
import type { Names } from "./names.ts";
import { isMark, joined, type Token } from "./tokens.ts";

/** A head with all its alternatives. */
export interface Production {
  readonly head: Token;
  readonly rows: readonly (readonly Token[])[];
}

type Rows = Token[][];

const closers: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const deepest = 200;

const isNamePart = (token: Token | undefined): boolean =>
  token?.kind === "text" && /^[\p{L}\p{N}_%']/u.test(token.text);

/** The first bracket with a bar between it and its partner, as in `(a|b)`. */
export function groupIn(body: readonly Token[]): Token | undefined {
  const open: { token: Token; hasBar: boolean }[] = [];
  for (const [at, token] of body.entries()) {
    const top = open.at(-1);
    if (isMark(token, "([{") && body[at + 1]?.kind !== "bar") open.push({ token, hasBar: false });
    else if (top && token.kind === "bar") top.hasBar = true;
    else if (top && isMark(token, closers[top.token.text] ?? "") && open.pop()?.hasBar) return top.token;
  }
  return undefined;
}

/** The first mark that stands where only an operator of EBNF would: the `*` of `a*`, but not that of `E * E` or `E*E`. */
export const postfixIn = (body: readonly Token[]): Token | undefined =>
  body.find((token, at) => {
    const [before, after] = [body[at - 1], body[at + 1]];
    if (!isMark(token, "*+?") || !before || before.kind === "bar" || before.kind === "pattern") return false;
    const isLast = !after || after.kind === "bar" || isMark(after, ")]},");
    return token.spaced ? isLast && (before.kind !== "text" || isMark(before, ")")) : isLast || after.spaced;
  });

/** Whether a grammar is EBNF: it quotes its terminals, named tokens apart, and some mark can only be an operator. */
export function isEbnf(bodies: readonly (readonly Token[])[], names: Names, hasPlainArrow: boolean): boolean {
  const hasLowerHeads = names.all.some((name) => /^\p{Ll}/u.test(name));
  const isTerminal = ({ kind, text }: Token): boolean =>
    kind === "quoted" || kind === "pattern" || (hasPlainArrow && /^[A-Z]{2,}$/.test(text) && hasLowerHeads);
  if (!bodies.some((body) => body.some(isTerminal))) return false;
  const isToken = (word: string): boolean =>
    names.isBare(word) ||
    /^(?:[A-Z_][A-Z_\d]+|[εϵλ]|eps(?:ilon)?)$/.test(word) ||
    (hasLowerHeads && word.length > 1);
  const words = bodies
    .flatMap(joined)
    .flatMap(
      ({ kind, text }) =>
        (kind === "text" &&
          !names.isBare(text) &&
          text.replace(/\{[\d,]+\}/g, "").match(/[\p{L}\p{N}_][-\p{L}\p{N}_]*'*/gu)) ||
        [],
    );
  const quoted = new Set(bodies.flat().flatMap(({ kind, text }) => (kind === "quoted" ? text : [])));
  const opens = (token: Token, next?: Token): boolean =>
    isMark(token, "(")
      ? quoted.has("(") || (next?.kind === "quoted" && !next.spaced)
      : isMark(token, "[{") && (quoted.size > 0 || (/^[A-Z]{2}/.test(next?.text ?? "") && !next?.spaced));
  const hasOperator = (body: readonly Token[]): unknown =>
    groupIn(body) ?? postfixIn(body) ?? body.find((token, at) => opens(token, body[at + 1]));
  return words.every(isToken) && bodies.some(hasOperator);
}

/** A recursive descent over right sides. Without `hasOperators` only classes and ranges are special. */
export class Expansion {
  readonly helpers: Production[] = [];
  readonly #taken: Set<string>;
  readonly #hasOperators: boolean;
  #count = 0;
  #head!: Token;
  #body: readonly Token[] = [];
  #at = 0;

  constructor(names: Names, hasOperators: boolean) {
    this.#taken = new Set(names.all);
    this.#hasOperators = hasOperators;
  }

  rowsOf(head: Token, body: readonly Token[]): Rows {
    [this.#head, this.#body, this.#at] = [head, body, 0];
    return this.#choice(0);
  }

  #newVariable(): Token {
    const stem = this.#head.text.replace(/'+$/, "");
    while (this.#taken.has(`${stem}${++this.#count}`));
    this.#taken.add(`${stem}${this.#count}`);
    return { ...this.#head, kind: "angled", text: `${stem}${this.#count}`, spaced: true };
  }

  /** The alternatives as one row, through a new variable if there are several. */
  #asRow(rows: Rows, head?: Token): Token[] {
    if (rows.length === 1 && !head) return rows[0] as Token[];
    const variable = head ?? this.#newVariable();
    checkLimit("rules", this.helpers.push({ head: variable, rows }));
    return [variable];
  }

  #repeated(rows: Rows, mark: string): Rows {
    if (mark === "?" || mark === "[") return [[], ...rows];
    const [once, self] = [this.#asRow(rows), this.#newVariable()];
    return [this.#asRow([mark === "+" ? once : [], [...once, self]], self)];
  }

  #choice(depth: number, opener?: Token): Rows {
    if (depth > deepest) throw errorAt(opener as Token, "syntax", "These brackets are nested too deeply.");
    const alternatives: Rows[][] = [[]];
    const closer = closers[opener?.text ?? ""] ?? "";
    for (let token = this.#body[this.#at++]; !isMark(token, closer); token = this.#body[this.#at++]) {
      if (!token && opener)
        throw errorAt(
          opener,
          "syntax",
          `This bracket is never closed. Add ${closer}, or put it in quotes if it is a terminal.`,
        );
      if (!token) break;
      if (token.kind === "bar") alternatives.push([]);
      else alternatives.at(-1)?.push(this.#item(token, depth));
    }
    // What makes up a whole alternative needs no variable: D → [0-9] has ten rules.
    return alternatives.flatMap((items) =>
      items.length === 1 ? (items[0] as Rows) : [items.flatMap((rows) => this.#asRow(rows))],
    );
  }

  #item(token: Token, depth: number): Rows {
    let rows = this.#atom(token, depth);
    while (this.#hasOperators || token.kind === "pattern") {
      // nearley writes x:* for x*.
      const skip = Number(isMark(this.#body[this.#at], ":"));
      const mark = this.#body[this.#at + skip];
      if (!mark || !isMark(mark, "*+?") || (mark.spaced && !this.#hasOperators)) break;
      this.#at += skip + 1;
      rows = this.#repeated(rows, mark.text);
    }
    return rows;
  }

  #atom(token: Token, depth: number): Rows {
    if (token.kind === "pattern") return this.#pattern(token, token.text);
    if (token.kind === "quoted") return this.#range(token) ?? [[token]];
    if (token.kind !== "text" || !this.#hasOperators) return [[token]];
    if (isMark(token, "([{")) {
      const rows = this.#choice(depth + 1, token);
      return token.text === "(" ? rows : this.#repeated(rows, token.text);
    }
    if (
      (!isNamePart(token) && !/^(?:[.…∅]|\\e)$/.test(token.text)) ||
      /^\d/.test(token.text) ||
      (token.text === "." && !isMark(this.#body[this.#at], ".") && !isMark(this.#body[this.#at - 2], "."))
    ) {
      const message = `${cited(token.text)} is no operator of the EBNF that is read: | ( ) [ ] { } * + ? and ranges. Put it in quotes if it is a terminal.`;
      throw errorAt(token, "syntax", message);
    }
    const row = [{ ...token, spaced: true }];
    const goesOn = (next: Token | undefined): boolean =>
      !next?.spaced && (token.text === "." ? isMark(next, ".") : isNamePart(next) || isMark(next, "-"));
    while (goesOn(this.#body[this.#at])) row.push(this.#body[this.#at++] as Token);
    return [row];
  }

  /** `"0".."9"`, also with three dots or a hyphen that touches both ends. */
  #range(from: Token): Rows | undefined {
    const next = this.#body.slice(this.#at, this.#at + 4);
    const length = next.findIndex(({ kind }) => kind !== "text");
    const [to, dots] = [
      next[length],
      next
        .slice(0, Math.max(length, 0))
        .map(({ text }) => text)
        .join(""),
    ];
    const isRange = /^(?:\.{2,3}|…)$/.test(dots) || (dots === "-" && !next[0]?.spaced && !to?.spaced);
    if (
      to?.kind !== "quoted" ||
      !isRange ||
      from.text.length !== 1 ||
      to.text.length !== 1 ||
      from.text >= to.text
    )
      return undefined;
    this.#at += length + 1;
    const [first, last] = [from, to].map(({ text }) => `#x${text.charCodeAt(0).toString(16)}`);
    return this.#pattern(from, `[${first}-${last}]`);
  }

  #pattern(token: Token, typed: string): Rows {
    const source = typed.replace(/#x([\dA-Fa-f]{1,4})/g, (_, code) => `\\u${code.padStart(4, "0")}`);
    let grammar: GrammarData;
    try {
      grammar = readRegex(source.startsWith("/") ? source : `/${source}/`);
    } catch (error) {
      throw error instanceof CovergramError ? errorAt(token, error.code, error.message) : error;
    }
    const variables = new Map<string, { head: Token; rows: Rows }>([
      [grammar.start, { head: token, rows: [] }],
    ]);
    const variable = (name: string): { head: Token; rows: Rows } => {
      if (!variables.has(name)) variables.set(name, { head: this.#newVariable(), rows: [] });
      return variables.get(name) as { head: Token; rows: Rows };
    };
    for (const { head, body } of grammar.rules) {
      const row = body.map(
        (symbol): Token =>
          "variable" in symbol
            ? variable(symbol.variable).head
            : { ...token, kind: "quoted", text: symbol.terminal },
      );
      variable(head).rows.push(row);
    }
    const [own, ...others] = variables.values();
    // A bare class comes back as one rule, which names the variable that has its symbols.
    if (others.length === 1 && /^\[[^\]]*\]$/.test(source)) return others[0]?.rows ?? [];
    for (const { head, rows } of others) this.#asRow(rows, head);
    return own?.rows ?? [];
  }
}
