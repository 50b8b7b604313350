// The parts of an exercise, found in a page, a frame or an element alike.
import { expect } from "./playground.ts";

export const answerBox = (scope) => scope.getByRole("textbox", { name: "Your grammar" });
export const feedback = (scope) => scope.locator(".feedback");
export const checkButton = (scope) => scope.getByRole("button", { name: /^(Check|Is this the grammar\?)$/ });

/** Waits until the verdict is on this text. */
export async function check(scope, text) {
  await answerBox(scope).fill(text);
  await checkButton(scope).click();
  await expect(feedback(scope).getByText(/^Attempt \d+$/)).toBeVisible();
}
