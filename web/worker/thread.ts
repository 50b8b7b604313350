// One worker, as the main thread sees it: a call to it always ends, even if the worker dies or hangs.
//
// It is a classic worker made from a blob, the one kind that starts from a file on disk, in a sandboxed
// frame and from a script of another origin. It cannot unpack its own script, because running that would
// take more than a page's Content-Security-Policy should have to allow.
import { proxy, type Remote, wrap } from "comlink";
import { XzReadableStream } from "xz-decompress";
import type { CallName } from "./calls.ts";
import type { Reply, Service } from "./main.ts";
import { script, wasm } from "./main.ts?packed";

/** How long an aborted call may take to notice, before its worker is ended. */
const GRACE_MS = 600;
/** Browsers do not report every death of a worker, so one that ignores this many pings counts as dead. */
const MISSED_PINGS = 40;
const PING_MS = 500;

async function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new XzReadableStream(new Response(bytes).body as ReadableStream)).arrayBuffer();
}

let address: string | undefined;
let wasmBinary: Promise<ArrayBuffer> | undefined;

/** Unpacks the script once for all workers, and the WebAssembly while the first of them starts. */
export async function startWorker(): Promise<Worker> {
  const type = "text/javascript;charset=utf-8";
  address ??= URL.createObjectURL(new Blob([await unpack(script)], { type }));
  const worker = new Worker(address);
  // A worker starts only once this task has ended.
  wasmBinary ??= new Promise((resume) => setTimeout(resume)).then(() => unpack(wasm));
  wasmBinary.then((unpacked) => worker.postMessage({ wasmBinary: unpacked }));
  return worker;
}

export class Thread {
  readonly #worker: Worker;
  readonly #service: Remote<Service>;
  #interrupt: ((reason: Error) => void) | undefined;
  alive = true;
  /** Settles once the worker has loaded its script, or has died trying. */
  readonly started: Promise<unknown>;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#service = wrap<Service>(worker);
    this.started = new Promise((resolve) => {
      this.#service.ping().then(resolve);
      this.#worker.addEventListener("error", (event) => {
        event.preventDefault();
        this.end(event.message || "the browser would not start a worker");
        resolve(undefined);
      });
    });
  }

  /** Rejects, and ends the worker, on any fault: its memory may be in any state after one. */
  async run(
    name: CallName,
    input: unknown,
    signal: AbortSignal,
    report: (progress: unknown) => void,
  ): Promise<Reply> {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      this.#service.abort();
      grace = setTimeout(() => this.end(), GRACE_MS);
    };
    signal.addEventListener("abort", abort);
    const watchdog = this.#watch();
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#interrupt = reject;
        this.#service.run(name, input, proxy(report)).then(resolve, reject);
      });
    } catch (fault) {
      this.end();
      throw fault;
    } finally {
      this.#interrupt = undefined;
      signal.removeEventListener("abort", abort);
      clearTimeout(grace);
      clearInterval(watchdog);
    }
  }

  end(cause = "the worker was ended"): void {
    this.alive = false;
    this.#worker.terminate();
    this.#interrupt?.(new Error(cause));
  }

  /** Counts pings rather than time, so that a sleeping laptop or a background tab is no fault. */
  #watch(): ReturnType<typeof setInterval> {
    let missed = 0;
    return setInterval(async () => {
      if (++missed > MISSED_PINGS) return this.end("the worker stopped answering");
      await this.#service.ping();
      missed = 0;
    }, PING_MS);
  }
}
