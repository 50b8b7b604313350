// Calls that tell the page about a sample.
export function lines({ words }: { words: string }): number {
  return words.split("\n").length;
}
