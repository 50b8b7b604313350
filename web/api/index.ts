// The library's public face.
export { CovergramError, type ErrorCode, type Position } from "./errors.ts";
export { readGrammar } from "./formats/read-grammar.ts";
export { readRegex } from "./formats/read-regex.ts";
export { readSample } from "./formats/read-sample.ts";
export { readWord, writeWord } from "./formats/word.ts";
export { grammarFormats, writeGrammar } from "./formats/write-grammar.ts";
export { Grammar } from "./grammar.ts";
export { type Learned, type LearnOptions, learn } from "./learn.ts";
export { lesson } from "./lesson.ts";
export { flip, undo, withoutAnswer } from "./lesson-answers.ts";
export type * from "./lesson-values.ts";
export { limits } from "./limits.ts";
export type { Form, Learner, Method } from "./options.ts";
export type * from "./results.ts";
export { cover, fit } from "./synthesis.ts";
export type { Teacher } from "./teacher.ts";
export type * from "./trace.ts";
export type * from "./values.ts";
