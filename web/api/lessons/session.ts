// The core's lesson, kept between turns so that it hears only what has changed.
import type { Core, CoreExchange, CoreLesson, CoreQueryAnswer, CoreShownGuess } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { checkLimit } from "../../formats/limits.ts";
import type { GrammarData, Word } from "../../formats/values.ts";
import { type Alphabet, variablesOf } from "../core/alphabet.ts";
import { finish } from "../core/run.ts";
import { Grammar } from "../grammars/grammar.ts";
import { countQuestions, isSame } from "./answers.ts";
import { denialOf } from "./denial.ts";
import { paperState } from "./events.ts";
import { decodeExamples, roomFor } from "./examples.ts";
import { noticeOf } from "./notices.ts";
import { encodeReply, encodeSetting, firstAlphabet, type Setting, wordsOf } from "./setting.ts";
import type { Answer, Reply, Turn, TurnOptions } from "./values.ts";

const clamped = (count: number): number => Math.max(-(2 ** 30), Math.min(count, 2 ** 30));

const largestPortion = 500;
const reportMs = 100;

export class Session {
  readonly setting: Setting;
  readonly core: Core;
  readonly #first: Alphabet;
  readonly #lesson: CoreLesson;
  /** The core has heard these, or some first part of them. */
  #sent: Reply[] = [];
  #alphabet: Alphabet;

  constructor(setting: Setting, core: Core) {
    this.setting = setting;
    this.core = core;
    this.#first = firstAlphabet(setting);
    this.#alphabet = this.#first;
    this.#lesson = core.lesson(encodeSetting(setting, this.#first));
  }

  close(): void {
    this.#lesson.delete();
  }

  async turn(replies: readonly Reply[], options: TurnOptions): Promise<Turn> {
    const { events, raw = false, examples = true, signal } = options;
    const { conjecture, teacher } = this.setting;
    await this.#checkTeacher();
    const alphabet = this.#first.extended(replies.flatMap(wordsOf));
    if (alphabet.symbols.length > this.#first.symbols.length) checkLimit("symbols", alphabet.symbols.length);
    const changed = replies.findIndex((reply, at) => !isSame(reply, this.#sent[at]));
    const kept = this.core.rewind(this.#lesson, changed < 0 ? replies.length : changed);
    this.#sent = [...replies];
    this.#alphabet = alphabet;
    const news = replies.slice(kept).map((reply) => encodeReply(reply, alphabet));
    const told = await finish(this.core.hear(this.#lesson, news, 0), signal);
    const exchange = teacher ? await this.#play(told, kept, options) : told;
    const shown = await finish(this.core.show(this.#lesson, examples ? roomFor(alphabet) : 0), signal);

    const own = alphabet.decodeGrammar(shown.grammar);
    const heard = exchange.answers.map((answer, at) => {
      const reply = replies[kept + at];
      return reply && isAnswer(reply) ? reply : decodeAnswer(answer, alphabet, own);
    });
    const answers = [...replies.slice(0, kept), ...heard, ...replies.slice(kept + heard.length)].filter(
      isAnswer,
    );
    this.#sent = [...answers];

    const last = exchange.contradiction ? undefined : answers.at(-1);
    const guess = last?.kind === "confirmed" ? last.grammar : own;
    const denial =
      last?.kind === "confirmed" ? await denialOf(guess, this.setting.words, answers, signal) : undefined;
    const next = denial ?? nextOf(exchange, shown, alphabet);
    const depth = (last?.kind === "confirmed" ? last.depth : undefined) ?? (teacher && this.setting.depth);
    const facts = { next, answers, alphabet: alphabet.symbols, depth };
    const report = this.core.report(this.#lesson, {
      from: clamped(events?.from ?? 0),
      count: clamped(Math.max(0, events?.count ?? 0)),
      raw,
    });
    return {
      ...facts,
      learner: this.setting.learner,
      guess,
      questions: countQuestions(answers),
      notice: noticeOf(facts, exchange.needless, this.setting, this.core),
      paper: report && paperState(report, alphabet, conjecture ? variablesOf(conjecture.grammar) : []),
    };
  }

  /**
   * Takes the labels of the words that were just asked, at a cost that does not grow with the lesson, and
   * returns the next words to ask. With none left, `turn` on `replies` tells what comes next.
   */
  async label(answers: readonly Answer[], signal?: AbortSignal): Promise<Word[]> {
    for (const answer of answers) this.#sent.push(answer);
    const news = answers.map((answer) => encodeReply(answer, this.#alphabet));
    const { prompt } = await finish(this.core.hear(this.#lesson, news, 0), signal);
    return prompt.wants === "member" ? prompt.words.map((word) => this.#alphabet.decode(word)) : [];
  }

  get replies(): readonly Reply[] {
    return this.#sent;
  }

  async guess(signal?: AbortSignal): Promise<GrammarData> {
    return this.#alphabet.decodeGrammar((await finish(this.core.show(this.#lesson, 0), signal)).grammar);
  }

  /** Lets the hidden teacher go on from an exchange, which came after `before` answers. */
  async #play(
    start: CoreExchange,
    before: number,
    { play = 0, onProgress, signal }: TurnOptions,
  ): Promise<CoreExchange> {
    const answers = [...start.answers];
    let [exchange, nextReport] = [start, 0];
    for (let left = play; left > 0 && isAsking(exchange); left -= exchange.answers.length) {
      const questions = before + answers.length;
      const now = performance.now();
      if (onProgress && now >= nextReport) {
        onProgress({ questions, guess: await this.guess(signal) });
        // LA's guess may have a million rules, so reports are held to a tenth of the time.
        nextReport = now + Math.max(reportMs, 10 * (performance.now() - now));
      }
      // The portions grow, since early answers take long and change much, and late ones are many.
      const portion = Math.ceil(Math.min(left, 1 + questions / 8, largestPortion));
      exchange = await finish(this.core.hear(this.#lesson, [], portion), signal);
      answers.push(...exchange.answers);
    }
    return { ...exchange, answers };
  }

  /** A learner starts with no words, so it would have learned an empty language before it began. */
  async #checkTeacher(): Promise<void> {
    const { teacher } = this.setting;
    if (!teacher || this.#sent.length > 0) return;
    if ((await (await Grammar.from(teacher)).words({ limit: 1 })).length > 0) return;
    const message =
      "The hidden grammar generates no word. Give it a rule that ends the recursion, as in S -> aSb | ab.";
    throw new CovergramError("empty", message);
  }
}

const isAsking = ({ contradiction, prompt: { wants } }: CoreExchange): boolean =>
  !contradiction && (wants === "member" || wants === "equivalent");

const isAnswer = (reply: Reply): reply is Answer => !("word" in reply) || reply.accepted !== undefined;

function decodeAnswer(
  { about: kind, word, accepted, compared }: CoreQueryAnswer,
  alphabet: Alphabet,
  guess: GrammarData,
): Answer {
  if (kind === "member") return { kind, word: alphabet.decode(word), accepted: accepted ?? null };
  if (kind === "counterexample") return { kind, word: alphabet.decode(word), accepted: accepted === true };
  return { kind: "confirmed", grammar: guess, depth: compared };
}

function nextOf(
  { prompt, contradiction }: CoreExchange,
  { examples }: CoreShownGuess,
  alphabet: Alphabet,
): Turn["next"] {
  const decode = (word: string): Word => alphabet.decode(word);
  if (contradiction) {
    const { word, earlier } = contradiction;
    return {
      kind: "contradiction",
      ...contradiction,
      word: decode(word),
      earlier: earlier < 0 ? "words" : earlier,
    };
  }
  const kind = prompt.wants;
  const batch = prompt.words.map(decode);
  const [word] = batch;
  if (kind === "member") return { kind, word: word as Word, ...(batch.length > 1 && { batch }) };
  if (kind === "equivalent") return { kind, ...decodeExamples(examples, alphabet) };
  return { kind: "end", reason: kind, ...(word && { word }) };
}
