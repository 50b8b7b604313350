// Takes the wrapping off a list: `L = {…}`, `$\{…\}$`, `["…", "…"]`, or "Words:" on the same line.
import { errorAt, part, type Span } from "../source.ts";
import { labelOfGroup, namesWords } from "./labels.ts";

const opening = /^(?:\$+|\\[[(])? *(\\?\p{L}[\p{L}\p{N}_{}()\\' ]{0,30}(?::?=|:) *)?(?:\\left)?(\\?[{[(])/u;
const closing = /(?:\\right)?\\?([}\])])(?: *(?:\$+|\\[\])]))?[.;]?$/;
const closers: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")" };

/** Whether the brackets around these lines belong together, which those of `{} {{}}` do not. */
function staysOpen(inside: readonly Span[], open: string): boolean {
  let depth = 0;
  for (const { text } of inside) {
    for (const character of text) {
      if (character === open) depth++;
      else if (character === closers[open] && --depth < 0) return false;
    }
  }
  return depth === 0;
}

function refuseDescription(inside: readonly Span[]): void {
  const [first] = inside;
  const described = /^[^|:]{1,60}[|:] *[a-z][a-z, ]{0,12}(?:[≥>∈]|\\(?:geq?|in)\b)|\} (?:∪|\\cup) \\?\{/;
  if (!first || !described.test(first.text)) return;
  const message =
    "This describes a language instead of listing it. Type its shortest words, such as ab, aabb.";
  throw errorAt(first, "syntax", message);
}

/** The lines between the brackets, if the whole text is one set. */
export function insideSet(lines: readonly Span[]): Span[] | undefined {
  const [first] = lines;
  const start = first && opening.exec(first.text);
  if (!start) return undefined;
  const open = start[2]?.at(-1) ?? "";
  const named = start[1] !== undefined;
  const opened = [part(first, start[0].length), ...lines.slice(1)];
  const last = opened.pop() as Span;
  const end = closing.exec(last.text.slice(-20));
  const isAssignment = named && /^[A-Z]/.test(first.text) && open === "{" && /, /.test(first.text);
  if (!end || end[1] !== closers[open]) {
    if (!isAssignment || lines.some(({ text }) => text.includes("}"))) return undefined;
    throw errorAt(part(last, last.text.length), "syntax", "The set is never closed. Add } at its end.");
  }
  const inside = [...opened, part(last, 0, last.text.length - end[0].length)].filter(
    ({ text }) => text !== "",
  );
  if (!(named && lines.length === 1) && !staysOpen(inside, open)) return undefined;
  refuseDescription(inside);
  if (named && open !== "(") return inside;

  // Without a name, `{{}}` and `[x,x]` are single words.
  const isList = open === "{" ? /[\p{L}\p{N},;]/u : /, |^["']/;
  const standsAlone = lines.length > 2 && first.text === open && last.text.length === 1;
  return standsAlone || inside.some(({ text }) => isList.test(text)) ? inside : undefined;
}

/** The rest of a line that starts with its own title, as in `Words: ab, aabb` or `L = ab, aabb`. */
export function afterTitle(line: Span): Span {
  const title = /^(?:(\p{L}[\p{L} ]{2,38}): |L[\w₀-₉]? *[=:] )/u.exec(line.text);
  const name = title?.[1];
  const isTitle =
    title && (name === undefined || namesWords(name) || labelOfGroup(name) || /^\p{Lu}\p{Ll}/u.test(name));
  return isTitle ? part(line, title[0].length) : line;
}
