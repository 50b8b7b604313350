// Saves text as a file, where the browser allows that.
import type { JSX } from "preact";
import { download } from "../base/download.ts";

/** A frame without an origin is sandboxed, and would refuse the download without a word. */
const sandboxed = (): boolean => window.parent !== window && window.origin === "null";

export function SaveButton({ file, text }: { file: string; text: () => string }): JSX.Element | null {
  if (sandboxed()) return null;
  return (
    <button
      type="button"
      class="quiet small"
      onClick={() => download(file, "application/octet-stream", text())}
    >
      Download {file}
    </button>
  );
}
