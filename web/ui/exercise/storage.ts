// A student's work in the browser's storage. A sandboxed frame throws at the mere mention of it.
import type { Work } from "../../api/exercises/exercise.ts";

function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const itemOf = (key: string): string => `covergram.work.${key}`;

export const canKeep = (): boolean => withStorage(Boolean) ?? false;

export const kept = (key: string): Work | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(itemOf(key)) ?? "null") ?? undefined);

/** Returns whether it could: storage may also be full. */
export const keep = (key: string, work: Work): boolean =>
  withStorage((storage) => {
    storage.setItem(itemOf(key), JSON.stringify(work));
    return true;
  }) ?? false;
