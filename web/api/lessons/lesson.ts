// Takes a lesson's turns: from its options and answers to the guess and the next question.
import { checkKeys } from "../arguments/options.ts";
import { loadCore } from "../core/load.ts";
import { Session } from "./session.ts";
import { type Setting, settingOf } from "./setting.ts";
import type { LessonOptions, Reply, Turn, TurnOptions } from "./values.ts";

/** The sessions used last, by their settings: enough for the learners side by side, and nothing to free. */
const idle = new Map<string, Session>();
const mostIdle = 4;

/** Lends out a recent session with this setting, or a new one. */
export async function withSession<Value>(
  setting: Setting,
  use: (session: Session) => Promise<Value>,
): Promise<Value> {
  const core = await loadCore();
  const key = JSON.stringify(setting);
  const recent = idle.get(key);
  const session = recent?.core === core ? recent : new Session(structuredClone(setting), core);
  idle.delete(key);
  try {
    return await use(session);
  } finally {
    idle.get(key)?.close();
    idle.set(key, session);
    const current = await loadCore();
    for (const [oldKey, old] of [...idle]) {
      if (idle.size <= mostIdle && old.core === current) continue;
      idle.delete(oldKey);
      old.close();
    }
  }
}

/** The turn after these replies. Going on from a recent call, or back, does not start over. */
export async function lesson(
  options: LessonOptions = {},
  replies: readonly Reply[] = [],
  turn: TurnOptions = {},
): Promise<Turn> {
  checkKeys(turn, ["play", "events", "raw", "examples", "onProgress", "signal"]);
  return withSession(settingOf(options), (session) => session.turn(replies, turn));
}
