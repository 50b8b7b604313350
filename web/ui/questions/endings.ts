// The heading of a lesson that is over.
import type { Ending } from "../../api/lessons/values.ts";

export const endings: Record<Ending["reason"], string> = {
  confirmed: "Learned.",
  settled: "No more questions.",
  stalled: "The learner is stuck.",
  limit: "The learner has reached its limit.",
};
