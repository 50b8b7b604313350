import { readFileSync } from "node:fs";
import { encodeLink, readGrammar } from "../../../dist/covergram.js";
import { gzipped, inBrowser } from "../browser.mjs";
import { quantile, range } from "../measure.mjs";

export const about =
  "The page's size; the median time from navigation to its first grammar, in a new profile each time; the time from the last key until the grammar and its advice are final, on the typed corpus; and the longest task on the main thread.";

const typedCorpus = JSON.parse(readFileSync(new URL("../../data/typed.json", import.meta.url), "utf8"));

const starts = {
  "the opening example": "",
  "a link written by hand": "#words=(),(()),()(),((())),(()()),(())(),()(()),()()()",
  "a Share link": `#${encodeLink({ words: "ab\naabb\naaabbb", grammar: readGrammar("S → ab | aSb") })}`,
  "LA on aⁿcbⁿ, to the end": "#teacher=S->aSb|c&learner=paper&played=1000000",
  "LA on arithmetic, to the end": "#teacher=S->a|(S)|S+S|S*S&learner=paper&played=1000000",
};

function noteFirstGrammar() {
  window.firstGrammar = new Promise((resolve) => {
    const look = () => document.querySelector(".rules") && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
}

/** Runs in the page. A browser reports only the tasks that take 50 ms or more. */
function noteLongTasks() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask", buffered: true });
}

/** Runs in the page: from the next key until the last grammar appears, and until nothing more is awaited. */
function timeNextKey() {
  window.final = new Promise((resolve) => {
    const pressed = ({ timeStamp }) => {
      let shown = {};
      const observer = new MutationObserver(() => {
        const ms = performance.now() - timeStamp;
        const rules = document.querySelector(".grammar-body:not(.stale) .rules")?.textContent;
        if (rules !== shown.rules) shown = { rules, ms };
        if (document.querySelector(".workspace :is(progress, .stale)")) return;
        observer.disconnect();
        resolve({ grammar: shown.ms, advice: ms });
      });
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    };
    addEventListener("keydown", pressed, { once: true });
  });
}

const KEY_EVERY_MS = 150;
/** The end of a text is typed key by key, so that the last key meets the searches that earlier ones began. */
const TYPED_KEYS = 4;

async function afterLastKey(page, text) {
  await page.getByRole("textbox", { name: "Words of your language" }).fill(text.slice(0, -TYPED_KEYS));
  for (const key of text.slice(-TYPED_KEYS, -1)) {
    await page.keyboard.type(key);
    await page.waitForTimeout(KEY_EVERY_MS);
  }
  await page.evaluate(timeNextKey);
  await page.keyboard.type(text.slice(-1));
  return page.evaluate(() => window.final);
}

async function* typing(page, wanted) {
  for (const family of ["course", "everyday"].filter((name) => wanted.includes(`typing ${name}`))) {
    const times = [];
    for (const { typed } of typedCorpus.filter((sample) => sample.family === family)) {
      times.push(await afterLastKey(page, typed.map((word) => word || "ε").join("\n")));
    }
    for (const part of ["grammar", "advice"]) {
      const what = `last key to the final ${part}, median of ${times.length} ${family} samples`;
      yield {
        what,
        figure: Math.round(
          quantile(
            times.map((time) => time[part]),
            0.5,
          ),
        ),
        unit: "ms",
      };
    }
  }
}

export default (wanted) =>
  inBrowser(async function* (browser, address) {
    for (const name of ["index.html", "covergram-element.js"].filter((file) => wanted.includes(file))) {
      yield { what: `${name}, gzipped`, figure: Math.round(gzipped(name).length / 1000), unit: "kB" };
    }
    let longest = 0;
    const opened = async (fragment) => {
      const page = await browser.newPage();
      for (const script of [noteFirstGrammar, noteLongTasks]) await page.addInitScript(script);
      // Making a profile and ending the last one keep the browser busy for a moment.
      await page.waitForTimeout(500);
      await page.goto(address + fragment);
      return page;
    };
    const close = async (page) => {
      longest = Math.max(longest, await page.evaluate(() => window.longestTask));
      await page.close();
    };

    for (const [what, fragment] of Object.entries(starts).filter(([name]) => wanted.includes(name))) {
      const times = [];
      for (const _ of range(wanted.seeds ?? 9)) {
        const page = await opened(fragment);
        times.push(await page.evaluate(() => window.firstGrammar));
        await close(page);
      }
      yield { what, figure: Math.round(quantile(times, 0.5)), unit: "ms" };
    }
    const page = await opened("");
    yield* typing(page, wanted);
    await close(page);
    yield { what: "longest task on the main thread", figure: Math.round(longest) || "under 50", unit: "ms" };
  });
