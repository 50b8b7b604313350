// An error, as a sentence for a person.
import type { JSX } from "preact";
import { CovergramError, type Position } from "../../formats/errors.ts";
import { clipped } from "./text.ts";

interface Props {
  readonly error: Error | undefined;
  /** Offered when the fault is not in the input. */
  readonly retry?: () => void;
  /** Moves the caret to where the input goes wrong. */
  readonly onLocate?: (position: Position) => void;
}

export function Problem({ error, retry, onLocate }: Props): JSX.Element | null {
  if (!error) return null;
  if (!(error instanceof CovergramError)) {
    return (
      <p class="problem" role="alert">
        The computation broke off ({error.message}). Nothing you entered is lost.{" "}
        {retry && (
          <button type="button" class="quiet" onClick={retry}>
            Try again
          </button>
        )}
      </p>
    );
  }
  const { position, message } = error;
  const place = position && `Line ${position.line}, column ${position.column}:`;
  return (
    <p class="problem" role="alert">
      {position && onLocate ? (
        <button type="button" class="quiet" onClick={() => onLocate(position)}>
          {place}
        </button>
      ) : (
        place
      )}{" "}
      {clipped(message, 1000)}
    </p>
  );
}
