// How any view puts a word into the tester.
import type { Word } from "../../formats/values.ts";
import { writeWord } from "../../formats/word.ts";
import { useSetting, useStore } from "../state/hooks.ts";

interface Probe {
  readonly type: (text: string) => void;
  /** Absent if the tester is hidden. */
  readonly pick: ((word: Word) => void) | undefined;
}

export function useProbe(alphabet: readonly string[]): Probe {
  const { run, update } = useStore();
  const [, chooseTree] = useSetting<number>("tree", 1);
  const { hide = [], view } = run.value;

  /** The choice of a tree lapses with its word. */
  function type(probe: string): void {
    chooseTree(1);
    update({ view: "test", probe });
  }
  const hidden = hide.includes("test") || (hide.includes("views") && view !== "test");
  return { type, pick: hidden ? undefined : (word) => type(writeWord(word, alphabet)) };
}
