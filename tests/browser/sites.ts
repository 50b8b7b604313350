// Two plain static servers on this machine: one for Covergram under a sub-path, one for a course's pages.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "./playground.ts";

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

const reveal = (name) => readFileSync(new URL(`../../node_modules/reveal.js/dist/${name}`, import.meta.url));
const types = { ".js": "text/javascript", ".css": "text/css" };

/** Like many a real server, it names no charset. */
async function serve(files) {
  const server = createServer(({ url }, response) => {
    response.statusCode = url in files ? 200 : 404;
    response.setHeader("content-type", types[extname(url)] ?? "text/html");
    response.end(files[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export const test = base.extend({
  /** Every test fails on a request for anything but the files served here. */
  sites: async ({ context }, use) => {
    const folder = "/courses/automata/covergram/";
    const own = {
      [folder]: built("index.html"),
      ...Object.fromEntries(
        ["index.html", "covergram-element.js", "course.html"].map((name) => [folder + name, built(name)]),
      ),
    };
    const pages = {};
    const [home, course] = [await serve(own), await serve(pages)];
    const requested = [];
    context.on("request", (request) => requested.push(request.url().replace(/#.*/, "")));

    /** Serves a page of another origin, and returns its address. */
    function host(body, head = "") {
      const path = `/week-${Object.keys(pages).length}.html`;
      pages[path] =
        `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">${head}<body>${body}`;
      return course.origin + path;
    }

    /** The same for slides in reveal.js. */
    function deck(...slides) {
      Object.assign(pages, { "/reveal.js": reveal("reveal.js"), "/reveal.css": reveal("reveal.css") });
      const sections = slides.map((slide) => `<section>${slide}</section>`).join("");
      return host(`<link rel="stylesheet" href="/reveal.css">
        <div class="reveal"><div class="slides">${sections}</div></div>
        <script src="/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`);
    }

    await use({ address: home.origin + folder, host, deck });

    home.close();
    course.close();
    const served = [
      ...Object.keys(own).map((path) => home.origin + path),
      ...Object.keys(pages).map((path) => course.origin + path),
    ];
    expect(
      requested.filter((url) => !served.includes(url) && !/^(blob|data):|^file:.*\.html$/.test(url)),
    ).toEqual([]);
  },
});
