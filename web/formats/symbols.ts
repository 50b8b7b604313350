// What every reader and writer agrees on: characters, quotes, and the spellings of the empty word.

/** Characters that join their neighbours. A text without them needs no segmenter, which is far slower. */
const joining = /[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{RI}\u0e33\u0eb3\u1100-\u11ff]|\u200d/u;
let segmenter: Intl.Segmenter | undefined;

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** The characters as a person sees them. Stops soon after `most`. */
export function characters(text: string, most = Number.POSITIVE_INFINITY): string[] {
  if (text.length <= most && isAscii(text)) return text.split("");
  const joined = joining.test(text);
  if (joined) segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  // The segmenter copies its whole input for each segment, so it gets short pieces.
  for (let at = 0, piece = 64; at < text.length && found.length <= most; ) {
    const part = text.slice(at, at + piece);
    const segments = joined
      ? Array.from(segmenter?.segment(part) ?? [], ({ segment }) => segment)
      : [...part];
    // The cut may have split the last character, and with it the code point that would join it to the one before.
    if (at + piece < text.length) segments.splice(-2);
    if (segments.length === 0) piece *= 2;
    for (const segment of segments) at += segment.length;
    for (const segment of segments) found.push(segment);
  }
  return found;
}

export const isCharacter = (text: string): boolean => text.length === 1 || characters(text, 1).length === 1;

/** Soft hyphens, zero-width spaces, direction marks and byte-order marks: what pasting leaves and nobody sees. */
export const invisible = "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff";
const anyInvisible = new RegExp(`[${invisible}]`, "g");

export const normalized = (text: string): string =>
  isAscii(text) ? text : text.replace(anyInvisible, "").normalize("NFC");

/** The marks that may close each opening quote. Word processors and languages pair them in many ways. */
export const closingQuotes: Readonly<Record<string, string>> = {
  '"': '"”',
  "'": "'’",
  "`": "`'",
  "“": '”“"',
  "”": "”",
  "„": "“”",
  "‘": "’‘'",
  "’": "’",
  "«": "»",
};

/** What stands between the quotes, if the whole text is one quotation. */
export function quotation(text: string): string | undefined {
  const last = text.at(-1) ?? "";
  if (text.length < 2 || !closingQuotes[text.charAt(0)]?.includes(last)) return undefined;
  const inside = text.slice(1, -1);
  return inside.includes(last) ? undefined : inside;
}

/** The one spelling of the empty word that holds even inside quotes and in a program's strings. */
export const isEpsilon = (text: string): boolean => /^[εϵɛ𝜀𝜖]?$/u.test(text);

const emptyWord =
  /^(\$?)(?:[εϵɛ𝜀𝜖λΛ𝜆]|[eE]ps(?:ilon)?|EPS(?:ILON)?|\\(?:(?:var)?epsilon|eps|e|[lL]ambda)|[<(]empty[>)])\1$/u;

export const spellsEmptyWord = (text: string): boolean => emptyWord.test(text) || quotation(text) === "";

export const isEllipsis = (text: string): boolean => /^(?:\.{3,4}|\. \. \.|[…⋯⋮])$/.test(text);

const name = String.raw`\d+\.\d+(?![\p{L}.])|[\p{L}\p{N}_](?:[\p{L}\p{N}\p{M}_]|['’](?=\p{L}))*`;
const tag = String.raw`</\w+>|(?<!\w)<\w+>`;
const operator = String.raw`[=!]==|[-+*/<>=!:]=|[-=<]>|&&|\|\||\+\+|--|\*\*|//|<<|>>|::|\.\.\.`;
const token = new RegExp(`(${name}|${tag}|${operator})`, "u");

/** The symbols of spaced text: names and numbers, tags, operators such as `<=`, and every other character alone. */
export function tokensOf(text: string): string[] {
  if (/^\w+$/.test(text)) return [text];
  const tokens: string[] = [];
  text.split(token).forEach((piece, at) => {
    if (at % 2 === 1) tokens.push(piece);
    else for (const character of characters(piece.replace(/\s+/g, ""))) tokens.push(character);
  });
  return tokens;
}

/** A piece of the user's text inside a message. */
export const cited = (text: string): string =>
  `“${text.slice(0, 40).replace(/\s+/g, " ")}${text.length > 40 ? "…" : ""}”`;

/** Several pieces inside a message. */
export function citedAll(texts: Iterable<string>): string {
  const all = [...new Set(texts)];
  return all.slice(0, 6).map(cited).join(", ") + (all.length > 6 ? ` and ${all.length - 6} more` : "");
}
