// A command as a teacher. It gets the name of a file that holds the word, and exit status 0 means yes.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";

export interface Verdict {
  readonly accepted: boolean;
  /** The exit status, or the signal or error that ended the command. */
  readonly ending: number | string;
  readonly timedOut: boolean;
  /** The start of what it wrote to standard error. */
  readonly complaint: string;
}

const longestComplaint = 500;
const hasGroups = process.platform !== "win32";

export class OracleCommand {
  readonly #command: string;
  readonly #seconds: number;
  readonly #extension: string;
  readonly #folder = mkdtempSync(join(tmpdir(), "covergram-"));
  readonly #verdicts = new Map<string, Promise<Verdict>>();
  readonly #running = new Set<ChildProcess>();
  readonly #waiting: (() => void)[] = [];
  #free = availableParallelism();
  #closed = false;

  /** Some parsers go by a file's `extension`. */
  constructor(command: string, seconds: number, extension: string) {
    this.#command = command;
    this.#seconds = seconds;
    this.#extension = extension;
  }

  get questions(): number {
    return this.#verdicts.size;
  }

  knows(word: string): boolean {
    return this.#verdicts.has(word);
  }

  /** Runs the command once for each word, and as many at a time as there are processors. */
  ask(word: string): Promise<Verdict> {
    const verdict =
      this.#verdicts.get(word) ?? this.#inTurn(word, `word-${this.questions}${this.#extension}`);
    this.#verdicts.set(word, verdict);
    return verdict;
  }

  /** Questions that are still open never get an answer. */
  close(): void {
    this.#closed = true;
    for (const child of this.#running) kill(child);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #inTurn(word: string, name: string): Promise<Verdict> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((go) => this.#waiting.push(go));
    const file = join(this.#folder, name);
    writeFileSync(file, word);
    const verdict = await this.#run(file);
    rmSync(file, { force: true });
    const next = this.#waiting.shift();
    if (next) next();
    else this.#free++;
    return verdict;
  }

  #run(file: string): Promise<Verdict> {
    const child = start(this.#command, file);
    this.#running.add(child);
    let complaint = "";
    let timedOut = false;
    child.stderr?.on("data", (chunk) => {
      complaint = (complaint + chunk).slice(0, longestComplaint);
    });
    const timer = setTimeout(() => {
      timedOut = true;
      kill(child);
      child.stderr?.destroy();
    }, 1000 * this.#seconds);
    return new Promise((answer) => {
      const end = (ending: number | string): void => {
        clearTimeout(timer);
        this.#running.delete(child);
        if (!this.#closed)
          answer({ accepted: ending === 0, ending, timedOut: timedOut && ending !== 0, complaint });
      };
      child.once("error", (error: NodeJS.ErrnoException) => end(error.code ?? error.message));
      // What the command left running may hold its standard error open.
      child.once("exit", () => kill(child));
      child.once("close", (status, signal) => end(status ?? signal ?? ""));
    });
  }
}

/** In a process group of its own, so that Ctrl-C does not turn its answer into a no. */
function start(command: string, file: string): ChildProcess {
  const stdio: ("ignore" | "pipe")[] = ["ignore", "ignore", "pipe"];
  if (!hasGroups) return spawn(`${command} "${file}"`, { stdio, shell: true });
  const options = { stdio, detached: true };
  if (command.length < 256 && statSync(command, { throwIfNoEntry: false })?.isFile()) {
    return spawn(resolve(command), [file], options);
  }
  return spawn("/bin/sh", ["-c", `${command} "$1"`, "sh", file], options);
}

function kill(child: ChildProcess): void {
  try {
    if (hasGroups && child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // It has ended already.
  }
}
