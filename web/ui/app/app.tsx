// The frame around the workspace: a masthead on the full page, and only a link out in an embedded demo.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isCharacter } from "../../formats/symbols.ts";
import { Problem } from "../base/problem.tsx";
import { Spaced } from "../base/word.tsx";
import { ExerciseSheet } from "../exercise/sheet.tsx";
import { Gallery } from "../gallery/gallery.tsx";
import { OpenInFull } from "../share/open-in-full.tsx";
import { SharePanel } from "../share/share-panel.tsx";
import { useStore } from "../state/hooks.ts";
import { Caption } from "./caption.tsx";
import { EarlierWork } from "./earlier-work.tsx";
import { Masthead } from "./masthead.tsx";
import type { Site } from "./site.ts";
import { Workspace } from "./workspace.tsx";

export function App({ site }: { site: Site }): JSX.Element {
  const { run, problem, shown, turn } = useStore();
  const { embed, theme, view, title, mode, authoring } = run.value;
  const [sharing, setSharing] = useState(false);
  const alphabet = turn.value.value?.alphabet ?? shown.value?.grammar.alphabet ?? [];
  const hasBrowsed = useRef(false);
  hasBrowsed.current ||= view === "gallery" && !embed;
  const Body = site.file ? "main" : "div";
  return (
    <div class={embed ? "covergram embedded" : "covergram full"} data-theme={theme}>
      <Spaced.Provider value={!alphabet.every(isCharacter)}>
        {!embed && <Masthead sharing={sharing} onShare={() => setSharing(!sharing)} />}
        <Body class="sheet">
          {embed && site.file && <h1 class="visually-hidden">Covergram</h1>}
          {sharing && !embed && site.file && (
            <SharePanel
              address={site.home ?? site.address}
              file={site.file}
              onLeave={() => setSharing(false)}
            />
          )}
          <Problem error={problem.value} />
          {(title || authoring || view === "gallery") && !embed && <EarlierWork />}
          {view === "gallery" && !embed ? (
            <Gallery />
          ) : mode === "exercise" ? (
            <ExerciseSheet site={site} />
          ) : (
            <>
              <Caption picked={hasBrowsed.current} />
              <Workspace />
            </>
          )}
          {embed && <OpenInFull address={site.address} />}
        </Body>
      </Spaced.Provider>
    </div>
  );
}
