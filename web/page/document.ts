// The HTML around the page's script, for the build and for "Download as one HTML file" alike.
import { attribute } from "../ui/share/snippets.ts";

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='7' fill='#1c4f9c'/><path d='M7 16h17m-7-7 7 7-7 7' fill='none' stroke='white' stroke-width='3'/></svg>";

/** Nothing but the page's own script runs, and nothing is fetched from anywhere. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:; img-src data:";

/** `fragment` is a Share link's, which has no character that means anything in HTML. */
export function pageDocument(script: string, fragment = "", home = ""): string {
  // Written with an escape, so that this file's own text can stand inside a script element.
  const inline = script.replace(/\x3c(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Type sample words, or answer yes/no questions, and see a context-free grammar appear.">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Covergram</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
</head>
<body style="margin: 0">
<noscript>Covergram runs in your browser, and needs JavaScript.</noscript>
<script data-run="${fragment}" data-home="${attribute(home)}">${inline}</script>
</body>
</html>
`;
}
