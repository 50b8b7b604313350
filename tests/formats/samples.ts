// A short way to state the expected reading of a word list.
import { readSample } from "../../web/formats/read-sample.ts";

/** `ab` is two symbols, `id·+·id` three, `id·` one, and `ε` none. */
export const word = (text) =>
  text === "ε" ? [] : text.includes("·") ? text.split("·").filter(Boolean) : [...text];

export const words = (list) => list.split(" ").filter(Boolean).map(word);

export function sampleOf(text, override?) {
  const { accepted, rejected } = readSample(text, override);
  return { accepted, rejected };
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return { code: error.code, message: error.message, ...error.position };
  }
  throw new Error("It did not fail.");
}
