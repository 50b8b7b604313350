// Words without labels: one to a line, or a list.
import { errorAt, part, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import { afterHeadings, capitalized, startOf } from "./heading.ts";
import { type Found, type Job, orLines, textsOf } from "./job.ts";
import { withoutEllipsis } from "./lines.ts";
import { holdWholeWords, insideSet, listItems, withoutSentenceEnd } from "./list.ts";

/** Takes off the marks that end the lines of a list, or pad the rows of a spreadsheet. Those of statements stay. */
export function withoutLineEndings(lines: readonly Span[], job: Job): readonly Span[] {
  const [first = "", ...more] = textsOf(lines);
  const mark = /[,;](?=(?:"")?$)|^[,;]/.exec(first)?.[0];
  if (!mark || more.length === 0 || !more.slice(0, -1).every((text) => text.includes(mark))) return lines;
  const core = new RegExp(`[^${mark} ](?:.*[^${mark} ])?`, "d");
  const bare = lines.map((line) =>
    part(line, ...(core.exec(line.text.replaceAll(`${mark}""`, "   "))?.indices?.[0] ?? [0, 0])),
  );
  if (bare.some(({ text }) => !text.startsWith('"') && new RegExp(`${mark}\\S`).test(text))) return lines;
  const areStatements =
    mark === ";" && (more.at(-1)?.endsWith(mark) || bare.some(({ text }) => /[^;]\s/.test(text)));
  const isPadded = /[,;] ?(?:"")?[,;](?:"")?$/.test(first) || more.includes(mark);
  if (!isPadded && (areStatements || first.endsWith(` ${mark}`))) return lines;
  job.say(`The “${mark}” at the edge of each line was read as a separator.`);
  return withoutSentenceEnd(
    bare.filter(({ text }) => text),
    job,
  );
}

export function plainWords(all: readonly Span[], job: Job): readonly ["lines" | "list", readonly Span[]] {
  // A title in the middle of the words may well say that those below it are rejected.
  const title = all.slice(1, -1).find(({ text }) => /^\p{L}{3}[-\p{L}\d ']*:$/u.test(text));
  const isOdd =
    title && (capitalized.test(title.text) || !all.some((line) => line !== title && /\s/.test(line.text)));
  if (isOdd && !job.layout && !all.at(-1)?.text.endsWith(":")) {
    const doubt = `${cited(title.text)} looks like a title, but does not say how to label the words below it.`;
    throw errorAt(title, "ambiguous", `${doubt} Write “Accepted:” or “Rejected:”. ${orLines}`);
  }
  if (job.layout === "list" || all.length <= 1 || insideSet(all, job)) return ["list", listItems(all, job)];
  const bare = withoutLineEndings(all, job);
  const lines = withoutEllipsis(bare, job);
  const hasMarks = lines.some(({ text }) => /^[^([{"]*\S[,;]\s/.test(text));
  if (hasMarks && (bare !== all || lines.length === 1)) return ["list", listItems(lines, job)];

  const goesOn =
    /[,;] \S|\S\S\s.*\s/.test(lines[0]?.text ?? "") && !lines.slice(1).some(({ text }) => /\s/.test(text));
  if (!job.hasTokens && holdWholeWords(textsOf(lines), !goesOn)) {
    job.say("The lines were read as one list, with several words to a line.");
    return ["list", listItems(lines, job, /\s/)];
  }
  if (hasMarks || lines.every(({ text }) => /^[^;\s]+;$/.test(text))) {
    job.say(
      "Each comma or semicolon was read as a symbol.",
      "If they separate words, choose the layout “list”.",
    );
  }
  return ["lines", lines];
}

export function readPlain(all: readonly Span[], job: Job): Found {
  const set = startOf(all, /^(?:L.{0,9}= *)?\{[^|]*$/);
  const [layout, spans] = plainWords(afterHeadings(all, job, insideSet(all.slice(set), job) && set), job);
  return [layout, spans.map((span) => ({ span, accepted: true }))];
}
