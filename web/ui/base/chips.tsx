// A list of words as chips, which may be buttons.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Word } from "../../formats/values.ts";
import { Spaced, spell, WordText } from "./word.tsx";

interface Props {
  readonly words: readonly Word[];
  /** Names the list for screen readers. */
  readonly label: string;
  /** How many words there are in all, if `words` holds only the first. */
  readonly total?: number;
  /** Makes the count of the others a button. */
  readonly onMore?: () => void;
  /** More classes for a chip: "marked" stands out, "rejected" is struck through. */
  readonly kind?: (position: number) => string | false | undefined;
  readonly onPick?: (word: Word) => void;
  /** What picking does, as in "Mark as wrong". */
  readonly action?: string;
  /** Draws a word in another way than `WordText`. */
  readonly draw?: (word: Word) => ComponentChildren;
}

/** The first words, as many as can be taken in at a glance: about so many characters, and three at least. */
export function atAGlance(words: readonly Word[], characters: number): readonly Word[] {
  let used = 0;
  return words.filter((word, position) => {
    used += word.join("").length + 3;
    return position < 3 || used <= characters;
  });
}

export function Chips({ words, label, total = 0, onMore, kind, onPick, action, draw }: Props): JSX.Element {
  const spaced = useContext(Spaced);
  const others = `and ${(total - words.length).toLocaleString("en")} more`;
  return (
    <ul class="chips" aria-label={label}>
      {words.map((word, position) => {
        const classes = `chip ${kind?.(position) || ""}`;
        const content = draw ? draw(word) : <WordText word={word} />;
        if (!onPick) return <li class={classes}>{content}</li>;
        const name = action && `${action}: ${spell(word, spaced)}`;
        return (
          <li>
            <button
              type="button"
              class={classes}
              title={action}
              aria-label={name}
              // By the second click of a double click, another word may be in this place.
              onClick={({ detail }) => detail < 2 && onPick(word)}
            >
              {content}
            </button>
          </li>
        );
      })}
      {total > words.length && (
        <li class="muted small">
          {onMore ? (
            <button type="button" class="quiet" onClick={onMore}>
              {others}
            </button>
          ) : (
            others
          )}
        </li>
      )}
    </ul>
  );
}
