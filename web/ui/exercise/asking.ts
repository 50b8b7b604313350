// Puts a student's question to the worker. Only one that gets an answer counts, and is announced.
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Exercise, Query, Work } from "../../api/exercises/exercise.ts";
import { useStore } from "../state/hooks.ts";

/** An exercise that has been read, and the work on it. */
export interface Working {
  readonly exercise: Exercise;
  readonly alphabet: readonly string[];
  readonly work: Work;
  readonly onWork: (edit: (work: Work) => Work) => void;
}

export interface Asking {
  /** Resolves to whether the question was answered. */
  readonly ask: (text: string) => Promise<boolean>;
  readonly waiting: boolean;
  /** Why a text got no answer. */
  readonly refusal?: { readonly text: string; readonly error: Error };
}

/** The event `covergram-attempt` starts from `source` (docs/exercises.md). */
export function useAsking(
  kind: Query["kind"],
  { exercise, onWork }: Working,
  source: RefObject<HTMLElement | null>,
): Asking {
  const { pool } = useStore();
  const [state, setState] = useState<Omit<Asking, "ask">>({ waiting: false });
  const running = useRef(new AbortController());
  useEffect(() => () => running.current.abort(), []);

  async function reply(text: string, signal: AbortSignal): Promise<object> {
    if (kind === "word") return pool.call("answerWord", { exercise, text }, { signal });
    const { passed, same, depth, missing, surplus } = await pool.call(
      "markAnswer",
      { exercise, text },
      { signal },
    );
    return { passed, same, depth, missing, surplus };
  }

  async function ask(typed: string): Promise<boolean> {
    const text = typed.trim();
    running.current.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ waiting: true });
    try {
      const outcome = await reply(text, signal);
      let attempts = 0;
      onWork(({ queries = [], ...work }) => {
        // Asking the same thing again costs nothing, and keeps the hints that were opened.
        const earlier = queries.find((query) => query.kind === kind && query.text === text);
        const asked = [...queries.filter((query) => query !== earlier), earlier ?? { kind, text }];
        attempts = asked.length;
        return { ...work, queries: asked };
      });
      setState({ waiting: false });
      const detail = { kind, text, attempts, ...outcome };
      source.current?.dispatchEvent(
        new CustomEvent("covergram-attempt", { detail, bubbles: true, composed: true }),
      );
      return true;
    } catch (error) {
      if (!signal.aborted) setState({ waiting: false, refusal: { text: typed, error: error as Error } });
      return false;
    }
  }

  return { ...state, ask };
}
