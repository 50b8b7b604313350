// A link's grammar that does not fit the link's words. A link holds them as text, and readers get mended.
import type { JSX } from "preact";
import { CovergramError } from "../../formats/errors.ts";
import { Rules } from "../base/rules.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";

export function Misfit(): JSX.Element | null {
  const { run, synthesis } = useStore();
  const { grammar } = run.value;
  const { status, value, error } = synthesis.saved.value;
  const difference = status === "done" && value?.difference;
  if (!grammar || !(difference || error instanceof CovergramError)) return null;
  return (
    <section class="stack problem">
      <p role="alert">
        The link may have been made when its text was read differently.{" "}
        {difference ? (
          <>
            Its grammar does not fit these words: it{" "}
            {difference.generated ? "generates" : "does not generate"} <WordText word={difference.word} />.
            This is the link’s grammar, and the one below was found afresh.
          </>
        ) : (
          "This is its grammar, which cannot be checked until the words can be read."
        )}
      </p>
      <Rules grammar={grammar} />
    </section>
  );
}
