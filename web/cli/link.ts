// The command `link`.
import { encodeLink } from "../api/links/link.ts";
import { asksForCover, taskOf } from "../api/links/task.ts";
import { type Command, usageError } from "./command.ts";
import { overrideOf, sampleFile } from "./input.ts";
import { notice, print, printJson } from "./output.ts";
import { optionsOf, search } from "./search.ts";

/** Some chat programs cut a link here. */
const safeLength = 2000;

export const linkCommand: Command = {
  summary: "a link that opens the file's words and their grammar in the page",
  operand: "FILE",
  flags: ["base", "title", "method", "depth", "form", "lead", "effort", "split", "layout"],
  example: "words.txt --base https://example.org/covergram/",
  async run(given, file) {
    // The page stands beside the bundled command line.
    const base = given.base ?? import.meta.url.replace(/[^/]*$/, "index.html");
    if (!URL.canParse(base))
      throw usageError(`--base must be a whole address, such as https://example.org/, not “${base}”.`);
    const sample = await sampleFile(file, given);
    const options = optionsOf(given);
    const task = asksForCover(options) ? "cover" : taskOf({}, sample.rejected.length);
    const { grammar } = await search(task, sample, given);

    const url = new URL(base);
    url.hash = encodeLink({
      words: sample.text,
      ...overrideOf(given),
      task,
      ...options,
      title: given.title,
      grammar,
    });
    if (given.json) printJson({ link: url.href, grammar });
    else print(url.href);
    if (url.href.length > safeLength) {
      notice(`The link has ${url.href.length} characters. Some mail and chat programs cut links this long.`);
    }
  },
};
