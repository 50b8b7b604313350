// The browser's own JSON.parse as a teacher. A link names it, and so carries no code.
import type { Teacher } from "../api/lessons/teacher.ts";
import { CovergramError } from "../formats/errors.ts";
import { lineEnd } from "../formats/source.ts";
import type { Word } from "../formats/values.ts";

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const jsonTeacher: Teacher = { member: (word) => isJson(word.join("")) };

/** Each line is one example, exactly as it stands. */
export function jsonExamples(text: string): Word[] {
  return text.split(lineEnd).flatMap((line, at) => {
    if (line.trim() === "") return [];
    if (isJson(line)) return [[...line]];
    const message = "JSON.parse rejects this line. Give one whole example of JSON on each line.";
    throw new CovergramError("syntax", message, { line: at + 1, column: 1 });
  });
}
