import { encodeLink, writeGrammar } from "../../../dist/covergram.js";
import { inBrowser } from "../browser.mjs";
import { asLines, naturalWords, randomGrammar, randomWords, seeded } from "../inputs.mjs";

export const about =
  "The longest task on the page's main thread, in ms of processor time, while a large case loads and each view opens.";

const copyOf = (copy, probe) => ({ words: "a", copy, inspectCopy: true, probe });
const lesson = { mode: "questions", learner: "paper", teacher: "S -> a | (S) | S+S | S*S" };

/** A case opens on a run, and may then open a file of words. */
const cases = {
  "3,000 natural words": () => ({ file: asLines(naturalWords(3000)) }),
  "100,000 random words": () => ({ file: asLines(randomWords(100_000)) }),
  "100 words of 1,000 symbols": () => ({
    file: asLines(randomWords(100, { symbols: 100, shortest: 1000, longest: 1000 })),
  }),
  "ants on 300 natural words": () => ({
    run: { words: asLines(naturalWords(300)), method: "ants", step: 40 },
  }),
  "a grammar of 500 rules": () => ({ run: copyOf(writeGrammar(randomGrammar(seeded(500), 500)), "abc") }),
  "a cyclic, ambiguous grammar": () => ({ run: copyOf("S → SS | S | a | ε", "a".repeat(60)) }),
  "LA midway through arithmetic": () => ({ run: { ...lesson, played: 400 } }),
};

const isCalm = () =>
  document.querySelector(".rules") &&
  !document.querySelector(".workspace progress, .stale, [aria-busy=true]");

function longestTask({ traceEvents }) {
  const threads = traceEvents.filter(
    ({ name, args }) => name === "thread_name" && args.name === "CrRendererMain",
  );
  const tasks = traceEvents.filter((event) =>
    threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  return Math.round(tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000);
}

export default (wanted) =>
  inBrowser(async function* (browser, address) {
    for (const [name, make] of Object.entries(cases).filter(([name]) => wanted.includes(name))) {
      const { run = { words: "" }, file } = make();
      const page = await browser.newPage();

      async function during(act, patience) {
        await browser.startTracing(page, { categories: ["toplevel"] });
        await act();
        const deadline = Date.now() + patience;
        let calm = 0;
        while (calm < 3 && Date.now() < deadline) {
          await page.waitForTimeout(100);
          calm = (await page.evaluate(isCalm)) ? calm + 1 : 0;
        }
        return `${longestTask(JSON.parse(await browser.stopTracing()))}${calm < 3 ? " (still working)" : ""}`;
      }

      const row = { case: name };
      await page.goto(`${address}#words=`);
      await page.waitForSelector("textarea");
      row.loading = await during(async () => {
        await page.evaluate((fragment) => location.assign(`#${fragment}`), encodeLink(run));
        if (file)
          await page.setInputFiles("[type=file]", {
            name: "words.txt",
            mimeType: "text/plain",
            buffer: Buffer.from(file),
          });
      }, 120_000);
      // Found by plain selectors: a search by role would itself be a long task in the page.
      const [tabs, share] = [await page.$$(".views [role=tab]"), await page.$(".masthead [aria-expanded]")];
      for (const control of [...tabs, share]) {
        const open = () => control.evaluate((element) => element.click());
        row[await control.textContent()] = await during(open, 20_000);
      }
      await page.close();
      yield row;
    }
  });
