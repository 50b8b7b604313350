// EBNF as the parser generator Lark loads it. Lists and options are written as such, so the rules change
// but the words do not.
import { shortened } from "../classes.ts";
import { isCharacter } from "../symbols.ts";
import type { GrammarSymbol } from "../values.ts";
import { ofCharacters } from "./dialect.ts";
import { type Body, type Table, withNames } from "./layout.ts";
import { unicodeEscape, type Writer } from "./writing.ts";

/** Lark's rules are in lower case, and it begins at `start`. */
function withLarkNames(table: Table): Table {
  const taken = new Set<string>();
  const nameOf = (name: string, at: number): [string, string] => {
    const stem =
      at === 0
        ? "start"
        : name
            .normalize("NFKD")
            .toLowerCase()
            .replace(/^[^a-z]+|[^a-z\d_]/g, "")
            .slice(0, 40) || "v";
    let free = stem;
    for (let number = at; taken.has(free); number++) free = `${stem}${number}`;
    taken.add(free);
    return [name, free];
  };
  return withNames(table, new Map([...table.keys()].map(nameOf)));
}

const escapes: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
};
const quoted = (text: string): string =>
  `"${text.replace(/["\\\p{Cc}\u2028\u2029]/gu, (character) => escapes[character] ?? unicodeEscape(character))}"`;

const keyOf = (body: Body): string => JSON.stringify(body);
const isLetter = (symbol?: GrammarSymbol): boolean =>
  !!symbol && "terminal" in symbol && /^\p{L}$/u.test(symbol.terminal);

/** Writes right sides. A finished piece, such as `digit+`, travels on as a variable with that text for its name. */
class Notation {
  readonly #joinsTerminals: boolean;

  constructor(joinsTerminals: boolean) {
    this.#joinsTerminals = joinsTerminals;
  }

  #pieces(body: Body): string[] {
    const pieces: string[] = [];
    let text = "";
    for (const [at, symbol] of body.entries()) {
      if ("variable" in symbol) pieces.push(symbol.variable);
      else text += symbol.terminal;
      if (text === "" || (this.#joinsTerminals && "terminal" in (body[at + 1] ?? {}))) continue;
      pieces.push(quoted(text));
      text = "";
    }
    return pieces;
  }

  /** The alternatives as one piece, with an operator or none. */
  #group(bodies: readonly Body[], operator = ""): Body {
    if (bodies.length === 0 || (bodies.length === 1 && !operator)) return bodies[0] ?? [];
    const pieces = this.#pieces(bodies[0] ?? []);
    const isAtom = bodies.length === 1 && pieces.length === 1 && !/[*+?]$|^"."\.\./.test(pieces.join());
    const text = bodies.map((body) => this.#pieces(body).join(" ")).join(" | ");
    return [{ variable: (isAtom ? text : `(${text})`) + operator }];
  }

  /** Two alternatives that differ by a short stretch become one, with that stretch as an option. Keywords stay whole. */
  #withOptions(bodies: readonly Body[]): Body[] {
    const left = new Map(bodies.map((body) => [keyOf(body), body]));
    const isCut = (body: Body, at: number): boolean =>
      !this.#joinsTerminals || !isLetter(body[at - 1]) || !isLetter(body[at]);
    const merged = new Map<string, Body>();
    for (const [key, body] of left) {
      for (let step = 0; body.length <= 12 && step < 3 * body.length && left.has(key); step++) {
        const [from, length] = [step % body.length, 1 + Math.floor(step / body.length)];
        const shorter = keyOf(body.toSpliced(from, length));
        if (length >= body.length || !left.has(shorter) || !isCut(body, from) || !isCut(body, from + length))
          continue;
        merged.set(key, body.toSpliced(from, length, ...this.#group([body.slice(from, from + length)], "?")));
        left.delete(key);
        left.delete(shorter);
      }
    }
    const rest = [...new Set(bodies.map(keyOf))]
      .flatMap((key) => [merged.get(key) ?? left.get(key) ?? []])
      .filter(({ length }) => length > 0);
    return left.has("[]") ? [this.#group(rest, "?")] : rest;
  }

  /** A → αA | Aγ | β is α* β γ*, and with A → AA that may repeat. Operators such as E → E+E stay as they are. */
  #withLists(head: string, bodies: readonly Body[]): Body[] {
    const isSelf = (symbol?: GrammarSymbol): boolean =>
      !!symbol && "variable" in symbol && symbol.variable === head;
    const isTwice = (body: Body): boolean => body.length === 2 && body.every(isSelf);
    const lists = bodies.filter((body) => !isTwice(body) && (isSelf(body[0]) || isSelf(body.at(-1))));
    const cores = bodies.filter((body) => !isSelf(body[0]) && !isSelf(body.at(-1)));
    const isPlain = lists.every((body) => body.length > 1 && body.filter(isSelf).length === 1);
    if (!isPlain || cores.length === 0 || cores.length === bodies.length) return this.#withOptions(bodies);

    const before = lists.flatMap((body) => (isSelf(body[0]) ? [] : [body.slice(0, -1)]));
    const after = lists.flatMap((body) => (isSelf(body[0]) ? [body.slice(1)] : []));
    const group = (some: readonly Body[], operator?: string): Body =>
      this.#group(this.#withOptions(some), operator);
    const [core = [], steps] = [cores[0], [...before, ...after]];
    const [step = []] = steps;
    let row = [...group(before, "*"), ...group(cores), ...group(after, "*")];
    if (
      before.length * after.length === 0 &&
      steps.map(keyOf).sort().join() === cores.map(keyOf).sort().join()
    ) {
      row = [...group(cores, "+")];
    } else if (
      steps.length === 1 &&
      cores.length === 1 &&
      before.length === 1 &&
      keyOf(step.slice(0, core.length)) === keyOf(core)
    ) {
      // People write a list with separators as x ("," x)*.
      row = [...core, ...group([[...step.slice(core.length), ...core]], "*")];
    }
    if (!bodies.some(isTwice)) return [row];
    const filled = cores.filter(({ length }) => length > 0);
    return [lists.length > 0 ? group([row], "+") : group(filled, filled.length < cores.length ? "*" : "+")];
  }

  rule(head: string, bodies: readonly Body[], hasOperators: boolean): string {
    const ranged = shortened(bodies.map((body) => ({ head, body }))).map(({ rule, run }) =>
      run ? [{ variable: `${quoted(run.from)}..${quoted(run.to)}` }] : rule.body,
    );
    // A variable without rules derives nothing, and neither does A → A.
    const rows =
      bodies.length === 0 ? [[{ variable: head }]] : hasOperators ? this.#withLists(head, ranged) : ranged;
    return `${head}: ${rows.map((row) => this.#pieces(row).join(" ")).join(" | ")}`.trimEnd();
  }
}

/** Words of characters are matched exactly, spaces and line breaks included. Between tokens, spaces are ignored. */
export const lark: Writer = (table, terminals) => {
  const symbols = [...terminals];
  const areCharacters = symbols.every(isCharacter);
  // An accent that is a symbol of its own would join the letter before it.
  const notation = new Notation(areCharacters && !symbols.some((symbol) => isCharacter(symbol + symbol)));
  const rules = [...withLarkNames(table)].map(([head, bodies]) =>
    notation.rule(head, bodies, symbols.length > 0),
  );
  if (areCharacters) return [ofCharacters, ...rules].join("\n");
  return [...rules, ...(symbols.some((symbol) => /\s/.test(symbol)) ? [] : ['%ignore " "'])].join("\n");
};
