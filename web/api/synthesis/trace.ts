// What a run with `trace: true` did, for the steppers. All of it is plain data.
//
// The ants' events are generic in how words, variables and rules are spelled, because the core's
// have the same shape. Spelled out, variables are V0, V1… in order of creation, as in the paper.
import type { GrammarData, Rule, Word } from "../../formats/values.ts";

/** A set of words, of which only the first few dozen are listed. */
export interface Excerpt {
  readonly words: readonly Word[];
  readonly count: number;
}

/** A vertex: one way to cut a word in two. */
export interface Split {
  readonly left: Word;
  readonly right: Word;
}

/** RULES is called on a new set of words, and gives it a variable. */
export interface VariableEvent {
  readonly kind: "variable";
  readonly variable: string;
  readonly language: Excerpt;
}

/** COVER is called on what follows `prefix` in the variable's words. Its cliques come next. */
export interface GraphEvent {
  readonly kind: "graph";
  /** Absent in the opening COVER of the whole sample (the paper's Figure 1), which yields no rule. */
  readonly variable?: string;
  readonly prefix: Word;
  readonly language: Excerpt;
  readonly vertexCount: number;
  readonly edgeCount: number;
  /** Both are empty if the graph has more than 60 vertices. Edges join positions in `vertices`. */
  readonly vertices: readonly Split[];
  readonly edges: readonly { readonly from: number; readonly to: number }[];
}

/** One iteration of the colony. The two lists are empty if the graph's vertices are not listed. */
export interface Round {
  /** For each vertex of the graph, after this iteration. */
  readonly pheromone: readonly number[];
  /** The largest clique that an ant built in this iteration. */
  readonly best: readonly number[];
  readonly bestSize: number;
}

/** A maximal clique of the last graph, and its product L·R. */
export interface CliqueEvent {
  readonly kind: "clique";
  /** The uncovered vertex that was drawn, and its position in the graph. */
  readonly seed: Split;
  readonly seedVertex: number;
  /** The seed and its neighbours, which is also the number of ants. */
  readonly ants: number;
  /** None if those vertices are already a clique. */
  readonly rounds: readonly Round[];
  /** Empty if the graph's vertices are not listed. */
  readonly vertices: readonly number[];
  readonly left: Excerpt;
  readonly right: Excerpt;
  readonly newlyCovered: Excerpt;
  readonly stillUncovered: number;
}

export interface RuleEvent {
  readonly kind: "rule";
  readonly rule: Rule;
}

/** RULES has ended with a grammar of exactly the sample, without the empty word. */
export interface GrammarEvent {
  readonly kind: "grammar";
  readonly ruleCount: number;
  readonly variableCount: number;
  /** Empty if there are more than 400. */
  readonly rules: readonly Rule[];
}

/** REDUCE tries to rename `from` to `into` everywhere. */
export interface MergeEvent {
  readonly kind: "merge";
  readonly into: string;
  readonly from: string;
  /** The first wrong word that the merge would let in. Absent if the merge is kept. */
  readonly intruder?: Word;
  /** Afterwards. */
  readonly ruleCount: number;
  /** The grammar after a kept merge, unless it has more than 400 rules. Otherwise empty. */
  readonly rules: readonly Rule[];
}

export type AntEvent = VariableEvent | GraphEvent | CliqueEvent | RuleEvent | GrammarEvent | MergeEvent;

/** How many events a large run did not record. Those that it did are the first of each group. */
export interface LeftOut {
  /** Variables, graphs, cliques and rules. */
  readonly construction: number;
  readonly keptMerges: number;
  readonly refusedMerges: number;
}

export interface AntTrace {
  readonly method: "ants";
  readonly events: readonly AntEvent[];
  readonly leftOut: LeftOut;
}

export interface Improvement {
  readonly size: number;
  readonly ruleCount: number;
  /** Absent if it has more than 400 rules. */
  readonly grammar?: GrammarData;
  /** From the start of the run. */
  readonly ms: number;
}

export interface SearchTrace {
  readonly method: "search";
  /** Each was checked against the sample. The last is the result. */
  readonly improvements: readonly Improvement[];
}

export type Trace = AntTrace | SearchTrace;
