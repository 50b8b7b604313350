// Groups a grammar's tokens into statements: a head, and everything up to the next head.
import { CovergramError } from "../errors.ts";
import { errorAt, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import { bullet, counter } from "../wrapping.ts";
import { isMark, type Token } from "./tokens.ts";

export interface Statement {
  readonly head: Token;
  readonly arrow: Token;
  readonly body: Token[];
  /** The mark between this statement and the next one on its line. */
  separator?: string;
}

const textOf = (tokens: readonly Token[]): string =>
  tokens.map(({ text, spaced }, at) => (spaced && at > 0 ? ` ${text}` : text)).join("");

const spanOf = (tokens: readonly Token[]): Span => ({ ...(tokens[0] as Token), text: textOf(tokens) });

const longestHead = 20;

/** The statement that starts here, and where its body does. */
function openingAt(line: readonly Token[], from: number): { statement: Statement; next: number } | undefined {
  const length = line.slice(from, from + longestHead).findIndex(({ kind }) => kind === "arrow");
  const [first, ...rest] = line.slice(from, from + Math.max(length, 0));
  if (!first || first.kind === "bar" || first.kind === "pattern" || first.text === "") return undefined;
  if (first.kind === "text" && !/^[\p{L}\p{N}_$]/u.test(first.text)) return undefined;
  if (rest.some((token) => token.spaced || token.kind !== "text" || isMark(token, ";,.:"))) return undefined;
  const head = { ...first, text: textOf([first, ...rest]) };
  return { statement: { head, arrow: line[from + length] as Token, body: [] }, next: from + length + 1 };
}

/** What may stand before a head: a number, a letter, a bullet, `R3:`, `G:` or `P = {`. */
const prefix = new RegExp(
  String.raw`^(?:|${counter}|\[?\d+[.:\]]*|[-*>–]|${bullet}|[\p{L}\d ]+:|(?:\w+ ?= ?)?\{) $`,
  "u",
);

function opening(line: readonly Token[]): ReturnType<typeof openingAt> {
  for (let from = 0; from < Math.min(line.length, 6); from++) {
    const found = prefix.test(`${textOf(line.slice(0, from))} `) && openingAt(line, from);
    if (found && !/^\w+[)\]]/.test(found.statement.head.text)) return found;
  }
  return undefined;
}

/** `#` is a symbol in `S → 0S0 | #` and in `A # B`, and starts a comment before prose. */
function withoutComment(line: Token[], heads: ReadonlySet<string>, asides: Span[]): Token[] {
  const lastBar = line.findLastIndex(({ kind }) => kind === "bar");
  const start = line.findIndex((token, at) => {
    if (!token.spaced || !isMark(token, "#/") || at < lastBar) return false;
    const slashes = token.text === "/";
    if (slashes && !(isMark(line[at + 1], "/*") && !line[at + 1]?.spaced)) return false;
    const next = line[at + (slashes ? 2 : 1)];
    if (next?.kind !== "text" || heads.has(next.text)) return false;
    return (
      slashes || isMark(line[at + 2], "^") || /^\p{L}\p{Ll}{2}/u.test(next.text) || isMark(line[at - 1], ";.")
    );
  });
  if (start >= 0) asides.push(spanOf(line.slice(start)));
  return start < 0 ? line : line.slice(0, start);
}

export const notOneVariable = (left: string): string =>
  `${cited(left)} is not one variable. A context-free rule has exactly one before its arrow.`;

function noRule(line: readonly Token[]): CovergramError {
  const arrow = line.findIndex(({ kind }) => kind === "arrow");
  let message =
    "This line has no arrow. Write a rule as S → aSb | ε, or start the line with | to go on with the last.";
  if (arrow === 0) message = "This rule has no variable before its arrow. Write it as S → aSb.";
  if (arrow > 0) message = notOneVariable(textOf(line.slice(0, Math.min(arrow, longestHead))));
  return errorAt(line[0] as Token, "syntax", message);
}

/** Titles, and the parts of G = (V, Σ, P, S) that the rules make plain. */
const isProse = (text: string): boolean =>
  !text.includes("|") &&
  /:$|^\p{L}[-\p{L} ]{2,30}:|^[\p{L}\d]+ ?= ?[{(]|^\{$|^(?:\p{L}{3}|\p{Lu}\p{Ll} |A )[^>]* \p{L}{2}|^\p{L}{3,} \d|^\p{Lu}\p{Ll}{3,}$|^[-=]{3,}$/u.test(
    text,
  );

/** `%start S`, `Start symbol: S`, or the last part of G = (V, Σ, P, S). */
const startDeclaration =
  /^(?:% ?start|start(?: symbol| variable)? ?[:=]|\w+ ?= ?\(.*[}\w], ?\w+,(?=[^,]*\)$)) ?(\S.*?)\)?$/i;

/** Adds the rest of a line to the last statement, and starts a new one wherever a mark and a head follow. */
function extend(statements: Statement[], line: readonly Token[], from: number): void {
  for (let at = from; at < line.length; at++) {
    const token = line[at] as Token;
    const current = statements.at(-1) as Statement;
    const next = isMark(token, ";.,") ? openingAt(line, at + 1) : undefined;
    if (next && next.statement.arrow.text === current.arrow.text) {
      current.separator = token.text;
      statements.push(next.statement);
      at = next.next - 1;
    } else if (token.kind !== "arrow") {
      current.body.push(token);
    } else if (token.text !== current.arrow.text || "=:".includes(token.text)) {
      current.body.push({
        ...token,
        kind: "typewriter",
        text: token.text.startsWith("\\") ? "→" : token.text,
      });
    } else {
      const message =
        "This is a second arrow in one rule. Start a new line, or put it in quotes if it is a terminal.";
      throw errorAt(token, "syntax", message);
    }
  }
}

/** A line without a head goes on with the rule above if either of the two shows that it does. */
function continues(last: Statement, line: readonly Token[]): boolean {
  const [first] = line as [Token];
  if (first.kind === "bar" || (line.length === 1 && isMark(first, ";.}"))) return true;
  if (line.some(({ kind }) => kind === "arrow")) return false;
  const end = last.body.at(-1);
  const indent = ({ source, offset }: Span): number => offset - source.lastIndexOf("\n", offset);
  return end === undefined || end.kind === "bar" || isMark(end, "\\") || indent(first) > indent(last.head);
}

/** In yacc's layout a head has a line to itself, and the arrow starts the next. */
function withHeadsJoined(all: readonly Token[][]): Token[][] {
  const lines: Token[][] = [];
  for (const line of all) {
    const above = lines.at(-1) ?? [];
    const isHead = line[0]?.kind === "arrow" && above.length < longestHead;
    const joins = isHead && openingAt([...above, ...line.slice(0, 1)], 0)?.next === above.length + 1;
    lines.push(joins ? [...(lines.pop() ?? []), ...line] : line);
  }
  return lines;
}

export interface Statements {
  readonly statements: Statement[];
  readonly start?: string;
  /** Comments, and the titles and declarations above the rules. */
  readonly asides: Span[];
  /** The first line that only its indent joins to the alternative above. */
  readonly wrapped?: Span;
}

export function readStatements(all: readonly Token[][]): Statements {
  const lines = withHeadsJoined(all);
  const heads = new Set(lines.map((line) => opening(line)?.statement.head.text ?? ""));

  const statements: Statement[] = [];
  const asides: Span[] = [];
  let start: string | undefined;
  let wrapped: Span | undefined;
  let braced = false;
  /** The last title above the rules, such as "Terminals:", which explains the lines under it. */
  let title = "";
  for (const typed of lines) {
    const line = withoutComment(typed, heads, asides);
    const [first] = line;
    if (!first) continue;
    const last = statements.at(-1);
    const text = textOf(line.slice(0, 100));
    const declared = (startDeclaration.exec(text) ?? startDeclaration.exec(`${title} ${text}`))?.[1];
    const found = opening(line);
    const isExplained = title !== "" && !/^(?:prod|rule|gram)/i.test(title) && !/[|>]/.test(text);
    if (!last) braced ||= /^(?:\w+ ?= ?)?\{/.test(text) && (found !== undefined || text.endsWith("{"));
    if (declared && heads.has(declared) && !found) start = declared;
    else if (found) {
      statements.push(found.statement);
      extend(statements, line, found.next);
    } else if (last && first.kind === "arrow") {
      statements.push({ head: last.head, arrow: first, body: [] });
      extend(statements, line, 1);
    } else if (last && continues(last, line)) {
      const end = last.body.at(-1);
      if (isMark(end, "\\")) last.body.pop();
      else if (end && end.kind !== "bar" && first.kind !== "bar" && !isMark(first, ";.}"))
        wrapped ??= spanOf(line);
      extend(statements, line, 0);
    } else if (!last && !line.some(({ kind }) => kind === "arrow") && (isProse(text) || isExplained)) {
      asides.push(spanOf(line));
      if (text.endsWith(":")) title = text;
    } else throw noRule(line);
  }
  const last = statements.at(-1);
  if (!last) throw new CovergramError("empty", "There are no rules. Write a grammar such as S → aSb | ε.");
  if (braced && isMark(last.body.at(-1), "}")) last.body.pop();
  return { statements, start, asides, wrapped };
}
