// The parts of a playground, found in a page, a frame or an element alike, and samples to put into it.
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { corpus } from "../corpus.mjs";
import { wordsUpTo } from "../formats/naive.ts";
import { expect } from "./playground.ts";

export const wordsBox = (scope) => scope.getByRole("textbox", { name: "Words of your language" });
export const rules = (scope) => scope.locator(".display .rules").first();
export const promise = (scope) => scope.locator(".promise").first();
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Waits until the grammar on the screen is the last word on the input. */
export async function settled(scope) {
  await expect(rules(scope)).toBeVisible();
  await expect(scope.locator(".workspace :is(progress, .stale, [aria-busy=true])")).toHaveCount(0);
}

const spelled = (grammar, depth) => wordsUpTo(grammar, depth).map((word) => word.join(""));

/** The words of the grammar as it is printed, worked out by brute force and not by the engine. */
export async function shownWords(scope, depth) {
  const lines = await rules(scope).locator(".production").allTextContents();
  return spelled(readGrammar(lines.join("\n")), depth);
}

export const wordsOfGrammar = (text, depth) => spelled(readGrammar(text), depth);

export const wordsOfCorpus = (id, depth) =>
  spelled(corpus.find((language) => language.id === id).grammar, depth);

/** Words with no pattern, which keep the search busy. */
export function scrambledWords(count) {
  return Array.from({ length: count }, (_, at) => (Math.imul(at + 1, 2654435761) >>> 4).toString(36));
}

/** A run that does not end by itself within any test. */
export const endlessRun = { words: scrambledWords(25).join("\n"), effort: 1000 };

/** As the clipboard would deliver it. */
export function paste(field, text) {
  return field.evaluate((element, text) => {
    element.select();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, cancelable: true, bubbles: true });
    if (element.dispatchEvent(event)) document.execCommand("insertText", false, text);
  }, text);
}

/** Through the button of the box of words. */
export async function openFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).first().click();
  await (await chooser).setFiles({ name: "words.txt", mimeType: "text/plain", buffer });
}
