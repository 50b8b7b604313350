// Which keys an embedded demo keeps, and which it leaves to the slides around it.

const FIELDS = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * Whether the control with the focus has a use for this key. Escape leaves a field, and so do the
 * page keys, which a presenter's remote control sends and which therefore still reach the slides.
 */
export function claimsKey(event: KeyboardEvent): boolean {
  const { key, defaultPrevented } = event;
  const [control] = event.composedPath();
  if (defaultPrevented || !(control instanceof HTMLElement)) return defaultPrevented;
  if (control.matches(FIELDS)) {
    const turnsPage = key.startsWith("Page");
    if (turnsPage || key === "Escape") control.blur();
    return !turnsPage;
  }
  if (/^(Arrow|Home|End)/.test(key)) return control.matches("[type=range], [type=radio]");
  return (key === " " || key === "Enter") && control.matches("button, summary, input, a");
}
