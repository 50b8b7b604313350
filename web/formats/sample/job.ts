// What the steps of the word reader share: a word that is still text, the override, and the notices so far.
import type { Layout, Override, Split } from "../reading.ts";
import { type Span, skipped } from "../source.ts";
import { isCharacter } from "../symbols.ts";
import type { Word } from "../values.ts";
import { segmented } from "../word.ts";

export interface Entry {
  readonly span: Span;
  readonly accepted: boolean;
  /** Present where the layout itself tells the symbols apart. */
  readonly symbols?: Word;
  /** A program's string, in which quotes and names of ε mean nothing special. */
  readonly literal?: boolean;
}

export type Found = readonly [Layout, readonly Entry[]];

/** Reads lines in one layout, or declines. If the user has named the layout, doubts do not count. */
export type LayoutReader = (lines: readonly Span[], job: Job) => readonly Entry[] | undefined;

export const orLines = "To read each line as it stands, choose the layout “lines”.";

export class Job {
  readonly layout?: Layout;
  readonly split?: Split;
  readonly alphabet: readonly string[];
  /** Whether the run is known to have spaces inside its words. */
  readonly hasTokens: boolean;
  readonly notices: string[] = [];

  constructor({ layout, split, alphabet = [] }: Override) {
    [this.layout, this.split, this.alphabet] = [layout, split, alphabet];
    this.hasTokens = alphabet.length > 0 && (split ? split === "tokens" : !alphabet.every(isCharacter));
  }

  /** Whether the text is one word over the run's alphabet, and so needs no other explanation. */
  spells(text: string): boolean {
    return (this.hasTokens ? text.split(/\s+/) : [text]).every((piece) => segmented(piece, this.alphabet));
  }

  say(what: string, undo = orLines): void {
    if (!this.notices.includes(`${what} ${undo}`)) this.notices.push(`${what} ${undo}`);
  }

  skip(spans: readonly Span[], reason: string): void {
    if (spans.length > 0) this.say(skipped(spans, reason));
  }

  /** A step that declines leaves no notices. */
  attempt<Value>(step: () => Value | undefined): Value | undefined {
    const [length, value] = [this.notices.length, step()];
    if (value === undefined) this.notices.length = length;
    return value;
  }
}

/** At most 400 items, evenly spread: enough to judge the style of a long list. */
export const spread = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, at) => at % Math.ceil(items.length / 400) === 0);

export const textsOf = (spans: readonly Span[]): string[] => spans.map(({ text }) => text);

export const areDistinct = (texts: readonly string[]): boolean => new Set(texts).size === texts.length;
