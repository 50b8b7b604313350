// A run as a link and, where the page can make one, as one HTML file.
import type { ComponentChildren, JSX } from "preact";
import type { SavedRun } from "../../api/links/saved-run.ts";
import type { Site } from "../app/site.ts";
import { CopyField } from "../base/copy-field.tsx";
import { download } from "../base/download.ts";
import { Problem } from "../base/problem.tsx";
import { useCall } from "../state/hooks.ts";

/** Some chat and mail programs cut longer links. */
const SAFE_LENGTH = 2000;
/** No text field shows a longer one without stalling the page. */
const LONGEST_SHOWN = 30_000;

export interface LinkProps extends Pick<Site, "address" | "file"> {
  readonly label: string;
  readonly run: SavedRun;
  /** More buttons, for a run that fits into a link. */
  readonly children?: ComponentChildren;
}

export function Link({ label, run, address, file, children }: LinkProps): JSX.Element {
  const { status, value: fragment, error, retry } = useCall("writeLink", run);
  if (error || fragment === undefined) return <Problem error={error} retry={retry} />;
  const link = `${address}#${fragment}`;
  const linkable = link.length <= LONGEST_SHOWN;
  return (
    <div class={status === "done" ? "stack link" : "stack link stale"}>
      {linkable && <CopyField label={label} text={link} />}
      <p class="small muted">
        {linkable
          ? "Everything is inside the link. Nothing is sent to a server."
          : "This run is too large for a link. Share it as a file."}
        {linkable && link.length > SAFE_LENGTH && " Some programs cut a link this long, so a file is safer."}
        {linkable &&
          address.startsWith("file:") &&
          " This page is a file on your disk, so others need the file too."}
      </p>
      {file && (
        <div class="row">
          <button type="button" onClick={() => download("covergram.html", "text/html", file(fragment))}>
            Download as one HTML file
          </button>
          {linkable && children}
        </div>
      )}
    </div>
  );
}
