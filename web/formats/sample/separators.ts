// Cuts a list into its words at commas, semicolons or spaces, but not inside quotes or brackets.
import { part, type Span } from "../source.ts";
import { closingQuotes } from "../symbols.ts";
import { isFormal, lettersOf } from "./entry.ts";
import { refuseFarTooMany } from "./lines.ts";

const quoted = Object.entries(closingQuotes)
  .map(([open, close]) => `${open}[^${open}${close}]*[${close}]`)
  .join("|");
const marks = new RegExp(`(?<![^\\s,;])(?:${quoted})(?![^\\s,;.])|[,;，、；]|\\s+|[([{]+|[)\\]}]+`, "g");

type Kind = "," | ";" | " ";

interface Cut {
  readonly kind: Kind;
  readonly at: number;
  readonly enclosed: boolean;
}

/** Brackets shelter what is between them only if they pair up as brackets do; in `((, ))` they are just symbols. */
function cutsOf(text: string): Cut[] {
  const cuts: Cut[] = [];
  let depth = 0;
  let paired = !/[([{][,;]|[,;] ?[)\]}]/.test(text);
  for (const { 0: mark, index: at } of text.matchAll(marks)) {
    const first = mark.charAt(0);
    if ("([{".includes(first)) depth += mark.length;
    else if (")]}".includes(first)) depth -= mark.length;
    else if (!(first in closingQuotes)) {
      const kind = ",，、".includes(first) ? "," : ";；".includes(first) ? ";" : " ";
      cuts.push({ kind, at, enclosed: depth > 0 });
    }
    paired &&= depth >= 0;
  }
  const shelters = paired && depth === 0 && cuts.some(({ kind, enclosed }) => enclosed && kind !== " ");
  return shelters ? cuts.filter(({ enclosed }) => !enclosed) : cuts;
}

/** In `a,a; a,a,a` the space shows which mark separates. Without such a sign both do. */
function separatingKinds(lines: readonly Span[], cuts: readonly Cut[][]): Set<Kind> {
  const present = new Set<Kind>();
  const spaced = new Set<Kind>();
  lines.forEach(({ text }, line) => {
    for (const { kind, at } of cuts[line] ?? []) {
      if (kind !== " ") present.add(kind);
      if (kind !== " " && /\s/.test(text.charAt(at + 1))) spaced.add(kind);
    }
  });
  return spaced.size > 0 ? spaced : present;
}

function cutAt(line: Span, cuts: readonly Cut[]): Span[] {
  const pieces = [];
  let from = 0;
  for (const { at } of [...cuts, { at: line.text.length }]) {
    const piece = part(line, from, at);
    if (piece.text !== "") pieces.push(piece);
    from = at + 1;
  }
  return pieces;
}

/** Symbols recur, and are short or else real words. `aabb aaabbb` is neither, so it is two words. */
export function areWholeWords(spans: readonly Span[]): boolean {
  if (spans.length > 1000 || !spans.some(({ text }) => /\S{3}\s|\s\S{3}/.test(text))) return false;
  const tokens = spans.flatMap(({ text }) => text.split(/\s+/));
  const lettered = tokens.filter((token) => /[\p{L}\p{N}]/u.test(token));
  const alike = lettered.length === 0 || lettered.length === tokens.length;
  return (
    alike &&
    !tokens.includes("and") &&
    !tokens.includes("or") &&
    new Set(tokens).size === tokens.length &&
    isFormal(lettersOf(tokens))
  );
}

/** The end of a line always separates. Spaces do where nothing else does, or where they stand between whole words. */
export function separated(lines: readonly Span[]): Span[] {
  const cuts = lines.map(({ text }) => cutsOf(text));
  const kinds = separatingKinds(lines, cuts);
  const by = (wanted: ReadonlySet<Kind>): Span[] =>
    lines.flatMap((line, at) => cutAt(line, cuts[at]?.filter(({ kind }) => wanted.has(kind)) ?? []));

  if (kinds.size === 0 && lines.length === 1) kinds.add(" ");
  const pieces = by(kinds);
  refuseFarTooMany(pieces);
  return areWholeWords(pieces) ? by(kinds.add(" ")) : pieces;
}
