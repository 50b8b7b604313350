// Small pieces of English.

/** Cuts a text short: one symbol may be megabytes long, and laying that out would stall the page. */
export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** "1 word", "3,000 words". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;
}
