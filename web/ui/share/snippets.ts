// The HTML that puts a run into another page.

/** In ASCII, because the page that it is pasted into may have any encoding. */
export const attribute = (text: string): string =>
  text.replace(/[&<>"']|[^ -~]/gu, (special) => `&#${special.codePointAt(0)};`);

/**
 * Makes the frame as tall as its content, except on a slide. It is an attribute and not a script element, so
 * that it also runs where HTML is inserted later, and leaves no text behind where scripts are stripped.
 * It has no bare >, which a simple filter would take for the end of the tag.
 */
const follow = `if (!this.closest('.reveal')) window.addEventListener('message', ({ source, data }) =&gt; source === this.contentWindow && data.subject === 'covergram.resize' && (this.height = data.height)); this.contentWindow.postMessage('covergram.measure', '*')`;

/** Keeps Pandoc, and so Quarto, from copying the source into a self-contained page, which would lose the run. */
const external = 'data-external="1"';

/** The address of the page if a browser can fetch it from a server. A last part with no dot is a folder. */
export function onTheWeb(address: string): string | undefined {
  if (!/^\s*https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/[^./]+$/, "$&/");
}

export function frameSnippet(link: string, title: string, height: number): string {
  return `<iframe src="${attribute(link)}" title="${attribute(title)}" width="100%" height="${height}" style="border: 0" loading="lazy" ${external} onload="${follow}"></iframe>`;
}

export function elementSnippet(address: string, tag: string, fragment: string): string {
  const script = new URL("covergram-element.js", address).href;
  return `<script src="${attribute(script)}" ${external}></script>\n<${tag} run="${attribute(fragment)}"></${tag}>`;
}
