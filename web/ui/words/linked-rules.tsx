// The rules, linked to the sample: pointing at one shows the words that cannot do without it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WordText } from "../base/word.tsx";
import { Display } from "../result/display.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import type { Found } from "../state/synthesis.ts";

export function LinkedRules({ found: { finding, sample } }: { found: Found }): JSX.Element {
  const { pointed } = useStore();
  const { json, excerpt } = finding.grammar;
  const [rules, setRules] = useState<readonly number[]>();
  const [wanted, setWanted] = useState<string>();
  const asked = wanted === json ? { grammar: json, sample, rules: excerpt.rules.length } : undefined;
  const { status, value } = useCall("neededBy", asked);
  const positions = status === "done" ? rules?.flatMap((rule) => value?.needs[rule] ?? []) : undefined;
  const words = value?.words.filter((_, position) => positions?.includes(position)) ?? [];
  const among = value && value.total > value.words.length ? ` of the first ${value.words.length}` : "";

  useEffect(() => {
    pointed.value = words;
  }, [positions?.join()]);

  return (
    <>
      <Display
        grammar={finding.grammar}
        onPoint={(positions) => {
          setRules(positions);
          setWanted(json);
        }}
      />
      <p class="needed small muted" aria-live="polite">
        {positions && (words.length > 0 ? `Words${among} that need it:` : `No word${among} needs it.`)}
        {words.map((word) => (
          <>
            {" "}
            <WordText word={word} />
          </>
        ))}
      </p>
    </>
  );
}
