// The stages of feedback. They stand apart from the schemas, which the page's main script must not carry.

/** In the order in which a student opens them. */
export const stages = ["verdict", "words", "rule", "repair"] as const;
export type Stage = (typeof stages)[number];

/** Whether feedback that goes as far as `last` includes the stage. */
export const reaches = (last: Stage, stage: Stage): boolean => stages.indexOf(last) >= stages.indexOf(stage);

/** One who discovers a language gets what a learner gets: a counterexample. */
export const lastStage = ({ kind, feedback = "repair" }: { kind?: string; feedback?: Stage }): Stage =>
  kind === "discover" ? "words" : feedback;
