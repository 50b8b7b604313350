// The choices for an embedded demo, its snippets, and the demo itself as a preview.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { CopyField } from "../base/copy-field.tsx";
import { download } from "../base/download.ts";
import { Checkbox, Select } from "../base/fields.tsx";
import { Problem } from "../base/problem.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { elementSnippet, frameSnippet, onTheWeb } from "./snippets.ts";
import { TextField } from "./text-field.tsx";
import { useHeight } from "./use-height.ts";

const panels = { input: "The input", options: "Options", advice: "Suggestions", views: "The other views" };
const themeNames = { system: "The reader’s", light: "Light", dark: "Dark" };

/** Each change loads the preview anew, so it waits for a pause. */
const PAUSE_MS = 200;
/** A frame that cannot grow needs this much for a tab, or for feedback, to be of use. */
const LEAST_HEIGHT = 480;

/** What only a demo has. An exercise has its title from the form, and no panels to leave out. */
function DemoChoices({
  choices,
  choose,
}: {
  choices: SavedRun;
  choose: (changes: SavedRun) => void;
}): JSX.Element {
  const { run, update } = useStore();
  const { hide = [], locked } = choices;
  return (
    <>
      <TextField
        label="Title"
        value={run.value.title ?? ""}
        onChange={(title) => update({ title: title || undefined })}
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
    </>
  );
}

interface Props {
  readonly run: SavedRun;
  readonly address: string;
  readonly file: (fragment: string) => string;
}

export function Embedding({ run, address, file }: Props): JSX.Element {
  const kind = run.mode === "exercise" ? "exercise" : "demo";
  const [typedAddress, setTypedAddress] = useState(onTheWeb(address) ?? "");
  const home = onTheWeb(typedAddress);
  const [choices, setChoices] = useState<SavedRun>(kind === "demo" ? { hide: ["options"] } : {});
  const choose = (changes: SavedRun): void => setChoices({ ...choices, ...changes });
  const {
    status,
    value: fragment,
    error,
    retry,
  } = useCall("writeLink", { ...run, ...choices, embed: true }, PAUSE_MS);
  const demo = useMemo(() => fragment && file(fragment), [fragment]);

  const frame = useRef<HTMLIFrameElement>(null);
  const { height = LEAST_HEIGHT, measured } = useHeight(frame);

  return (
    <div class="embedding">
      <div class="stack">
        {kind === "demo" && <DemoChoices choices={choices} choose={choose} />}
        <Select
          label="Theme"
          names={themeNames}
          value={choices.theme ?? "system"}
          onChange={(theme) => choose({ theme: theme === "system" ? undefined : theme })}
        />
        <TextField
          label="Covergram’s address"
          inputMode="url"
          placeholder="https://…"
          value={typedAddress}
          onChange={setTypedAddress}
        />
        <Problem error={error} retry={retry} />
        {fragment && demo && (
          <div class={status === "done" ? "stack" : "stack stale"}>
            {home ? (
              <>
                {measured ? (
                  <CopyField
                    label="Frame, for any platform"
                    text={frameSnippet(
                      `${home}#${fragment}`,
                      run.title ?? `Covergram ${kind}`,
                      Math.max(height, LEAST_HEIGHT),
                    )}
                    rows={3}
                  />
                ) : (
                  <p class="muted">Measuring the frame…</p>
                )}
                <CopyField
                  label="Element, where scripts may run"
                  text={elementSnippet(home, `covergram-${kind}`, fragment)}
                  rows={3}
                />
              </>
            ) : (
              <p class="notice small">
                A course page cannot load a file from your disk. Enter the address of a copy of Covergram on
                the web, or upload the downloaded file to your course.
              </p>
            )}
            <button type="button" onClick={() => download(`covergram-${kind}.html`, "text/html", demo)}>
              Download this {kind}
            </button>
          </div>
        )}
      </div>
      <div class="stack">
        <h3 class="eyebrow">Preview</h3>
        {demo && (
          <iframe
            ref={frame}
            title={`Preview of the ${kind}`}
            sandbox="allow-scripts"
            srcdoc={demo}
            height={height}
          />
        )}
      </div>
    </div>
  );
}
