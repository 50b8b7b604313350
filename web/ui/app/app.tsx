// The playground's layout.
import type { JSX } from "preact";
import { Rules } from "../base/rules.tsx";
import { useStore } from "../state/hooks.ts";

export function App(): JSX.Element {
  const { shown, run } = useStore();
  return (
    <div class="covergram" data-theme={run.value.theme}>
      <main>{shown.value && <Rules grammar={shown.value.grammar.excerpt} />}</main>
    </div>
  );
}
