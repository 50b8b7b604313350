// The one kind of error that bad input causes.

export type ErrorCode =
  "empty" | "syntax" | "ambiguous" | "contradiction" | "encoding" | "limit" | "option" | "link" | "no-result";

/** Both count from 1; a column counts UTF-16 code units, as text fields do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The message is a whole sentence for a person, with the likely fix and without the position. */
export class CovergramError extends Error {
  override readonly name = "CovergramError";
  readonly code: ErrorCode;
  readonly position: Position | undefined;

  constructor(code: ErrorCode, message: string, position?: Position) {
    super(message);
    this.code = code;
    this.position = position;
  }
}
