// The top of the full page: its name, the gallery, the theme and Share.
import type { JSX } from "preact";
import { useStore } from "../state/hooks.ts";

export function Masthead({ sharing, onShare }: { sharing: boolean; onShare: () => void }): JSX.Element {
  const { run, update } = useStore();
  const { view, theme } = run.value;
  const gallery = view === "gallery";

  /** Going back to the system's own theme leaves no trace in links. */
  function switchTheme(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = (theme ?? system) === "dark" ? "light" : "dark";
    update({ theme: other === system ? undefined : other });
  }

  return (
    <header class="masthead">
      <h1>Covergram</h1>
      <p class="tagline">Give it words, and it finds their grammar.</p>
      <div class="row">
        <button
          type="button"
          class="quiet theme"
          aria-label="Switch between light and dark"
          title="Light or dark"
          onClick={switchTheme}
        />
        <button
          type="button"
          aria-pressed={gallery}
          onClick={() => update({ view: gallery ? undefined : "gallery" })}
        >
          Gallery
        </button>
        <button type="button" aria-expanded={sharing} onClick={onShare}>
          Share
        </button>
      </div>
    </header>
  );
}
