// Names for the variables of a grammar that the core has found: S, A, B…, or a word where the role is plain.
import type { CoreRule } from "#core";

const letters = "SABCDEFGHIJKLMNOPQRTUVWXYZ";
/** Fewer symbols than this are an alphabet, and no class. */
const leastMembers = 5;

const classNames: [name: string, member: RegExp, ofRun: string][] = [
  ["Digit", /^\d$/, "Number"],
  ["Capital", /^\p{Lu}$/u, "Capitals"],
  ["Letter", /^\p{L}$/u, "Word"],
  ["Hex", /^[\da-f]$/i, "Hexes"],
  ["Char", /^[\p{L}\d_]$/u, "Name"],
];

/** S, A, B and so on to Z, then S1, A1…, leaving out those that are taken. Start stands in for S. */
export function* plainNames(isTaken: (name: string) => boolean): Generator<string, never> {
  if (isTaken("S") && !isTaken("Start")) yield "Start";
  for (let tried = 0; ; tried++) {
    const name = `${letters[tried % letters.length]}${Math.floor(tried / letters.length) || ""}`;
    if (!isTaken(name)) yield name;
  }
}

/** What a person would call each variable that is a class, a run of a class's symbols, or quoted text. */
function roles(bodies: readonly (readonly number[])[][], symbols: readonly string[]): (string | undefined)[] {
  const classes = bodies.map((own) => {
    const members = own.map(([only = -1, more]) => (more === undefined && symbols[only]) || "");
    return own.length < leastMembers
      ? undefined
      : classNames.find(([, member]) => members.every((text) => member.test(text)));
  });
  const classOf = (symbol: number | undefined) => (symbol === undefined ? undefined : classes[-1 - symbol]);
  const isQuoted = (body: readonly number[]): boolean =>
    body.length > 1 && body[0] === body.at(-1) && /^["']$/.test(symbols[body[0] as number] ?? "");
  return bodies.map((own, variable) => {
    const [[first, more] = [], again = [], third] = own;
    const rest = again.filter((symbol) => symbol !== -1 - variable);
    const isRun = classOf(first) && more === undefined && again.length === 2 && rest.length === 1 && !third;
    if (isRun) return classOf(rest[0])?.[2];
    return classes[variable]?.[0] ?? (own.length > 0 && own.every(isQuoted) ? "Text" : undefined);
  });
}

/** By variable. No name is one of the grammar's terminals, and the start's is always a plain one. */
export function namesOf(rules: readonly CoreRule[], symbols: readonly string[]): string[] {
  const bodies: (readonly number[])[][] = [[]];
  const taken = new Set<string | undefined>();
  for (const { head, body } of rules) {
    for (const symbol of body) if (symbol >= 0) taken.add(symbols[symbol]);
    while (bodies.length <= Math.max(head, -1 - Math.min(0, ...body))) bodies.push([]);
    bodies[head]?.push(body);
  }
  const plain = plainNames((name) => taken.has(name));
  return roles(bodies, symbols).map((role, variable) => {
    if (role === undefined || variable === 0) return plain.next().value;
    let name = role;
    for (let number = 2; taken.has(name); number++) name = `${role}${number}`;
    taken.add(name);
    return name;
  });
}
