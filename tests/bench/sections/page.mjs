import { encodeLink, readGrammar } from "../../../dist/covergram.js";
import { gzipped, inBrowser } from "../browser.mjs";
import { quantile, range } from "../measure.mjs";

export const about =
  "The page's size, and the median time from navigation to its first grammar, in a new profile each time.";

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

export default (wanted) =>
  inBrowser(async function* (browser, address) {
    for (const name of ["index.html", "covergram-element.js"]) {
      yield { what: `${name}, gzipped`, figure: Math.round(gzipped(name).length / 1000), unit: "kB" };
    }
    for (const [what, fragment] of Object.entries(starts).filter(([name]) => wanted.includes(name))) {
      const times = [];
      for (const _ of range(wanted.seeds ?? 9)) {
        const page = await browser.newPage();
        await page.addInitScript(noteFirstGrammar);
        // Making a profile and ending the last one keep the browser busy for a moment.
        await page.waitForTimeout(500);
        await page.goto(address + fragment);
        times.push(await page.evaluate(() => window.firstGrammar));
        await page.close();
      }
      yield { what, figure: Math.round(quantile(times, 0.5)), unit: "ms" };
    }
  });
