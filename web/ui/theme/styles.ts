// Every style sheet under web/ui as one. The theme and the base components are cascade layers, so any view overrides them.
const texts = import.meta.glob<string>("../**/*.css", { query: "?inline", import: "default", eager: true });

/** A constructed sheet serves a document and a shadow root alike, and needs no leave from a host's CSP. */
export function styleSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer theme, base;${Object.values(texts).join("")}`);
  return sheet;
}
