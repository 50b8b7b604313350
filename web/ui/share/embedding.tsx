// The choices for an embedded demo, its snippets, and the demo itself as a preview.
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { CopyField } from "../base/copy-field.tsx";
import { download } from "../base/download.ts";
import { Checkbox, Select } from "../base/fields.tsx";
import { Problem } from "../base/problem.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { elementSnippet, frameSnippet, onTheWeb } from "./snippets.ts";

const panels = { input: "The input", options: "Options", advice: "Suggestions", views: "The other views" };
const themeNames = { system: "The reader’s", light: "Light", dark: "Dark" };

/** Each change loads the preview anew, so it waits for a pause. */
const PAUSE_MS = 200;
/** A frame that cannot grow needs this much for a tab, or for feedback, to be of use. */
const LEAST_HEIGHT = 480;

interface Props {
  readonly address: string;
  readonly file: (fragment: string) => string;
}

export function Embedding({ address, file }: Props): JSX.Element {
  const { saved, update } = useStore();
  const [titleId, addressId] = [useId(), useId()];
  const [typedAddress, setTypedAddress] = useState(onTheWeb(address) ?? "");
  const home = onTheWeb(typedAddress);
  const [choices, setChoices] = useState<SavedRun>({
    hide: ["options"],
    locked: undefined,
    theme: undefined,
  });
  const { hide = [], locked, theme } = choices;
  const { title } = saved.value;
  const choose = (changes: SavedRun): void => setChoices({ ...choices, ...changes });
  const {
    status,
    value: fragment,
    error,
    retry,
  } = useCall("writeLink", { ...saved.value, ...choices, embed: true }, PAUSE_MS);
  const demo = useMemo(() => fragment && file(fragment), [fragment]);

  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(LEAST_HEIGHT);
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      if (source === frame.current?.contentWindow && data.subject === "covergram.resize")
        setHeight(data.height);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);

  return (
    <div class="embedding">
      <div class="stack">
        <div class="field">
          <label for={titleId}>Title</label>
          <input
            id={titleId}
            value={title ?? ""}
            onInput={(event) => update({ title: event.currentTarget.value || undefined })}
          />
        </div>
        <Select
          label="Theme"
          names={themeNames}
          value={theme ?? "system"}
          onChange={(theme) => choose({ theme: theme === "system" ? undefined : theme })}
        />
        <fieldset class="choices">
          <legend class="eyebrow">Show</legend>
          {Object.entries(panels).map(([panel, name]) => (
            <Checkbox
              label={name}
              value={!hide.includes(panel)}
              onChange={(on) =>
                choose({ hide: on ? hide.filter((other) => other !== panel) : [...hide, panel] })
              }
            />
          ))}
        </fieldset>
        <Checkbox
          label="Readers may edit the input"
          value={!locked}
          onChange={(on) => choose({ locked: !on || undefined })}
        />
        <div class="field">
          <label for={addressId}>Covergram’s address</label>
          <input
            id={addressId}
            type="url"
            placeholder="https://…"
            value={typedAddress}
            onInput={(event) => setTypedAddress(event.currentTarget.value)}
          />
        </div>
        <Problem error={error} retry={retry} />
        {fragment && demo && (
          <div class={status === "done" ? "stack" : "stack stale"}>
            {home ? (
              <>
                <CopyField
                  label="Frame, for any platform"
                  text={frameSnippet(
                    `${home}#${fragment}`,
                    title ?? "Covergram demo",
                    Math.max(height, LEAST_HEIGHT),
                  )}
                  rows={3}
                />
                <CopyField
                  label="Element, where scripts may run"
                  text={elementSnippet(home, fragment)}
                  rows={3}
                />
              </>
            ) : (
              <p class="notice small">
                A course page cannot load a file from your disk. Enter the address of a copy of Covergram on
                the web, or upload the downloaded file to your course.
              </p>
            )}
            <button type="button" onClick={() => download("covergram-demo.html", "text/html", demo)}>
              Download this demo
            </button>
          </div>
        )}
      </div>
      <div class="stack">
        <h3 class="eyebrow">Preview</h3>
        {demo && (
          <iframe
            ref={frame}
            title="Preview of the demo"
            sandbox="allow-scripts"
            srcdoc={demo}
            height={height}
          />
        )}
      </div>
    </div>
  );
}
