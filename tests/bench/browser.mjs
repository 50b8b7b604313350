// The built page on a local server that gzips it, and a Chromium to open it in.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../.tools/browsers.mjs";

export const gzipped = (name) => gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url)));

/** Yields what `measure(browser, address)` yields, and cleans up after it. */
export async function* inBrowser(measure) {
  const page = gzipped("index.html");
  const headers = { "content-type": "text/html", "content-encoding": "gzip" };
  const server = createServer((_, response) => response.writeHead(200, headers).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch(chromiumOptions());
  try {
    yield* measure(browser, `http://127.0.0.1:${server.address().port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
