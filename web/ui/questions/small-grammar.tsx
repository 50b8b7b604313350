// Beside LA's result, which has many rules even when simplified, a small grammar with the same words.
import type { JSX } from "preact";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { Measures } from "../result/display.tsx";
import { useCall } from "../state/hooks.ts";

export function SmallGrammar({ result }: { result: PackedGrammar }): JSX.Element | null {
  const { status, value } = useCall("smallerGrammar", { grammar: result.json });
  if (status !== "done" || !value) return null;
  return (
    <section class="card stack small-grammar">
      <div class="grammar-head">
        <h2 class="eyebrow">A smaller grammar</h2>
        <Measures grammar={value.grammar} />
      </div>
      <Rules grammar={value.grammar.excerpt} total={value.grammar.rules} />
      <p class="small muted">Found by the search. Same words as LA’s up to length {value.depth}.</p>
    </section>
  );
}
