// What was checked about a grammar, in one sentence.
import type { Finding } from "../../worker/synthesis.ts";
import { count } from "../base/text.ts";

export function promiseOf({ depth, covered, accepted, rejected }: Finding): string {
  const none = rejected === 1 ? "not your wrong word" : `none of your ${count(rejected, "wrong word")}`;
  if (depth === undefined) {
    const all = accepted === 1 ? "your example" : `all ${count(accepted, "example")}`;
    return `Generates ${all}${rejected > 0 ? `, and ${none}` : ""}.`;
  }
  const exact = `Generates exactly your ${count(covered, "word")} up to length ${depth}`;
  const longer = accepted + rejected;
  return longer > 0 ? `${exact}, and agrees with you on ${count(longer, "longer word")}.` : `${exact}.`;
}
