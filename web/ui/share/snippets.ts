// The HTML that puts a run into another page.

const attribute = (text: string): string =>
  text.replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);

export function frameSnippet(link: string, title: string, height: number): string {
  return `<iframe src="${attribute(link)}" title="${attribute(title)}" width="100%" height="${height}" style="border: 0" loading="lazy"></iframe>`;
}

export function elementSnippet(address: string, fragment: string): string {
  const script = new URL("covergram-element.js", address).href;
  return `<script src="${attribute(script)}"></script>\n<covergram-demo run="${attribute(fragment)}"></covergram-demo>`;
}
