import { expect, open, test } from "./playground.ts";
import {
  button,
  endlessRun,
  promise,
  rules,
  settled,
  shownWords,
  wordsBox,
  wordsOfCorpus,
} from "./workspace.ts";

const inEveryWorker = (page, action) =>
  Promise.all(page.workers().map((worker) => worker.evaluate(action).catch(() => {})));

const crash = () => {
  setTimeout(() => {
    throw new Error("a crash");
  });
};

/** Makes each new worker run `window.prelude` before its own script. */
const withPrelude = (page, prelude) =>
  page.addInitScript((prelude) => {
    window.prelude = prelude;
    const scripts = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      scripts.set(url, blob);
      return url;
    };
    window.Worker = class extends Worker {
      constructor(url) {
        super(createObjectURL(new Blob([window.prelude, scripts.get(url)], { type: "text/javascript" })));
      }
    };
  }, prelude);

const exposeMemory = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    self.memory = Object.values(made.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return made;
  };
}`;

test("a worker that crashes in a run is replaced, and the run goes on", async ({ page }) => {
  await open(page, endlessRun);
  await expect(promise(page)).toContainText("your 25 words");
  const before = page.workers();
  await inEveryWorker(page, crash);
  await expect.poll(() => page.workers().some((worker) => before.includes(worker))).toBe(false);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await expect(button(page, "Stop")).toBeVisible();
  await wordsBox(page).fill("ab aabb aaabbb");
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a worker that dies without a sign loses no answer", async ({ page }) => {
  await page.clock.install();
  await open(page, { mode: "questions", words: "ab aabb", task: "fit", yesNo: true });
  await settled(page);
  await inEveryWorker(page, () => self.close());
  await button(page, "No").click();
  await expect(promise(page)).toHaveText("Thinking…");
  await page.clock.runFor(21_000);
  await expect(promise(page)).toHaveText("After 1 question.");
});

test("a worker that hangs holds up nothing", async ({ page }) => {
  await open(page, endlessRun);
  await expect(promise(page)).toContainText("your 25 words");
  await inEveryWorker(page, () => {
    setTimeout(() => {
      for (;;);
    }, 50);
  });
  await button(page, "Stop").click();
  await expect(async () => {
    await wordsBox(page).fill("");
    await wordsBox(page).fill("ab aabb aaabbb");
    await expect(rules(page)).toHaveText("S → ab | aSb", { timeout: 3000 });
  }).toPass();
});

test("when memory runs out the page says so, keeps the input, and can try again", async ({ page }) => {
  await withPrelude(
    page,
    `WebAssembly.instantiate = async () => { throw new RangeError("Out of memory"); };`,
  );
  await open(page, { words: "c acb aacbb" });
  await expect(page.getByRole("alert")).toContainText("Out of memory");
  await expect(wordsBox(page)).toHaveValue("c acb aacbb");
  await expect(rules(page)).toHaveCount(0);
  await page.evaluate(() => {
    window.prelude = "";
  });
  await button(page, "Try again").click();
  await expect(rules(page)).toHaveText("S → c | aSb");
});

test("Stop at any moment leaves a grammar of the words, or one marked stale", async ({ page }) => {
  const samples = [wordsOfCorpus("table-L8", 7), wordsOfCorpus("table-L5", 7)];
  await open(page);
  await settled(page);
  for (const [round, wait] of [0, 70, 100, 130, 200, 400].entries()) {
    const words = samples[round % 2];
    await wordsBox(page).evaluate(
      async (box, { text, wait }) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve, wait));
        [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop")?.click();
      },
      { text: words.join("\n"), wait },
    );
    await expect(page.locator(".grammar progress")).toHaveCount(0);
    if ((await promise(page).textContent()) === "For your earlier input.") {
      await expect(page.getByText("Stopped before a grammar was found.")).toBeVisible();
    } else expect(await shownWords(page, 7)).toEqual(expect.arrayContaining(words));
  }
});

test("fast typing loses no key, and no earlier grammar passes for the present one", async ({ page }) => {
  await open(page, { words: "a" });
  await settled(page);
  await page.evaluate(() => {
    window.claims = [];
    const note = () => {
      const claimed = /your (\d+) word/.exec(document.querySelector(".promise").textContent)?.[1];
      const typed = new Set(document.querySelector("textarea").value.trim().split("\n")).size;
      if (claimed) claims.push(Number(claimed) - typed);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  const more = wordsOfCorpus("table-L7", 7).map((word) => `\nc${word}`);
  await wordsBox(page).press("End");
  for (const [position, word] of more.entries())
    await page.keyboard.type(word, { delay: position % 3 === 0 ? 80 : 0 });
  await expect(wordsBox(page)).toHaveValue(`a${more.join("")}`);
  await expect(promise(page)).toContainText(`your ${more.length + 1} words`);
  expect(new Set(await page.evaluate(() => claims))).toEqual(new Set([0]));
});

test("memory levels off over 500 runs in one tab", async ({ page }) => {
  test.slow();
  // The pause that lets a burst of keys pass would be most of this test's time.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms === 25 ? 0 : ms);
  });
  await withPrelude(page, exposeMemory);
  await open(page);
  await settled(page);
  const runs = (from, to) =>
    wordsBox(page).evaluate(
      async (box, [from, to]) => {
        for (let run = from; run < to; run++) {
          const middle = String.fromCharCode(0x4e00 + run);
          box.value = `${middle}\na${middle}b\naa${middle}bb`;
          box.dispatchEvent(new Event("input"));
          const shown = () => document.querySelector(".rules").textContent.includes(middle);
          while (!shown()) await new Promise((resolve) => setTimeout(resolve, 2));
        }
      },
      [from, to],
    );
  const session = await page.context().newCDPSession(page);
  async function measure() {
    await settled(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const sizes = await inEveryWorker(page, () => self.memory.buffer.byteLength);
    return {
      usedSize,
      wasm: Math.max(...sizes.filter(Boolean)),
      ...(await session.send("Memory.getDOMCounters")),
    };
  }

  await runs(0, 100);
  const early = await measure();
  await runs(100, 500);
  const late = await measure();
  expect(late.usedSize - early.usedSize).toBeLessThan(2 ** 20);
  expect(late.wasm / early.wasm).toBeLessThan(1.1);
  expect(late.nodes - early.nodes).toBeLessThan(100);
  expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(100);
  expect(page.workers().length).toBeLessThan(10);
});
