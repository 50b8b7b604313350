// Share: the run as a link, as a demo for a course page, and as one HTML file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unembedded } from "../app/site.ts";
import { CopyField } from "../base/copy-field.tsx";
import { download } from "../base/download.ts";
import { Problem } from "../base/problem.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { Embedding } from "./embedding.tsx";

/** Some chat and mail programs cut longer links. */
const SAFE_LENGTH = 2000;
/** No text field shows a longer one without stalling the page. */
const LONGEST_SHOWN = 30_000;

interface Props {
  readonly address: string;
  readonly file: (fragment: string) => string;
}

export function SharePanel({ address, file }: Props): JSX.Element {
  const { saved } = useStore();
  const { status, value: fragment, error, retry } = useCall("writeLink", unembedded(saved.value));
  const [embedding, setEmbedding] = useState(false);
  const link = `${address}#${fragment}`;
  const linkable = fragment !== undefined && link.length <= LONGEST_SHOWN;

  return (
    <section class="card stack share">
      <h2>Share this run</h2>
      <Problem error={error} retry={retry} />
      {fragment !== undefined && !error && (
        <div class={status === "done" ? "stack" : "stack stale"}>
          {linkable && <CopyField label="Link" text={link} />}
          <p class="small muted">
            {linkable
              ? "The whole run is inside the link. Nothing is sent to a server."
              : "This run is too large for a link. Share it as a file."}
            {linkable &&
              link.length > SAFE_LENGTH &&
              " Some programs cut a link this long, so a file is safer."}
            {linkable &&
              address.startsWith("file:") &&
              " This page is a file on your disk, so others need the file too."}
          </p>
          <div class="row">
            <button type="button" onClick={() => download("covergram.html", "text/html", file(fragment))}>
              Download as one HTML file
            </button>
            {linkable && (
              <button type="button" aria-expanded={embedding} onClick={() => setEmbedding(!embedding)}>
                Embed in a course page
              </button>
            )}
          </div>
        </div>
      )}
      {linkable && embedding && <Embedding address={address} file={file} />}
    </section>
  );
}
