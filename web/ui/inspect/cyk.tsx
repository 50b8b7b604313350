// The CYK table of a word, as the triangle that textbooks draw. A click on a cell says how it was filled.
import type { JSX } from "preact";
import type { Rule, Word } from "../../formats/values.ts";
import type { Cyk } from "../../worker/inspection.ts";
import { Rules } from "../base/rules.tsx";
import { Variable, WordText } from "../base/word.tsx";
import { useCall, useSetting } from "../state/hooks.ts";
import { RuleText } from "../steps/rules-panel.tsx";
import { Answer } from "./answer.tsx";
import type { Subject } from "./subject.tsx";

const REASONS_SHOWN = 6;
const VARIABLES_SHOWN = 6;

/** A stretch of the word. */
interface Cell {
  readonly from: number;
  readonly length: number;
}

/** A rule that puts its variable into a cell, and the two cells that it joins, unless it gives a terminal. */
interface Reason {
  readonly rule: Rule;
  readonly parts: readonly Cell[];
}

const variablesIn = ({ cells }: Cyk, { from, length }: Cell): readonly string[] =>
  cells[length - 1]?.[from] ?? [];
const stretch = (word: Word, { from, length }: Cell): Word => word.slice(from, from + length);
const keyOf = ({ from, length }: Cell): string => `${from + 1}-${from + length}`;

function reasonsFor(table: Cyk, { from, length }: Cell): Reason[] {
  const cuts = Array.from({ length: length - 1 }, (_, at): [Cell, Cell] => [
    { from, length: at + 1 },
    { from: from + at + 1, length: length - at - 1 },
  ]);
  return table.grammar.excerpt.rules.flatMap((rule) => {
    const [first] = rule.body;
    if (!first) return [];
    if ("terminal" in first)
      return length === 1 && first.terminal === table.word[from] ? [{ rule, parts: [] }] : [];
    const holds = (part: Cell, side: number): boolean =>
      variablesIn(table, part).includes((rule.body[side] as { variable: string }).variable);
    return cuts.filter((parts) => parts.every(holds)).map((parts): Reason => ({ rule, parts }));
  });
}

function Explanation({ table, cell, reasons }: { table: Cyk; cell: Cell; reasons: Reason[] }): JSX.Element {
  const text = (part: Cell): JSX.Element => <WordText word={stretch(table.word, part)} />;
  return (
    <div class="cyk-reasons" aria-live="polite">
      <p class="muted small">
        {variablesIn(table, cell).length > 0 ? "How the marked cell gets" : "No variable derives"}{" "}
        {text(cell)}
      </p>
      <ul>
        {reasons.slice(0, REASONS_SHOWN).map(({ rule, parts: [left, right] }) => (
          <li>
            <RuleText rule={rule} />
            {left && right && [", from ", text(left), " and ", text(right)]}
          </li>
        ))}
        {reasons.length > REASONS_SHOWN && (
          <li class="muted">and {reasons.length - REASONS_SHOWN} more ways</li>
        )}
      </ul>
    </div>
  );
}

function Table({ table }: { table: Cyk }): JSX.Element {
  const { word, cells, grammar, converted, accepted } = table;
  const rows = cells.map((row, at) => row.map((_, from): Cell => ({ from, length: at + 1 }))).reverse();
  const [chosen, choose] = useSetting<string>("cell", "");
  const all = rows.flat();
  const cell = all.find((other) => keyOf(other) === chosen) ?? all[0];
  if (!cell)
    return <p class="muted">The empty word has no table: only a rule with ε on its right can give it.</p>;
  const reasons = reasonsFor(table, cell);
  const joined = new Set(reasons.flatMap(({ parts }) => parts.map(keyOf)));
  return (
    <>
      <p class="muted prose">
        Each cell lists the variables that derive a stretch of the word: it starts in the cell’s column, and
        is as long as the row says. The top cell {accepted ? "holds" : "lacks"} the start variable{" "}
        <Variable name={grammar.excerpt.start} />.
      </p>
      <div class="cyk">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
        <figure aria-label="CYK table" tabIndex={0}>
          <table>
            <tbody>
              {rows.map((row, above) => (
                <tr>
                  <th scope="row" class="muted small">
                    {word.length - above}
                  </th>
                  {row.map((other) => {
                    const variables = variablesIn(table, other);
                    return (
                      <td class={joined.has(keyOf(other)) ? "joined" : undefined}>
                        {variables.length === 0 ? (
                          <span class="muted">∅</span>
                        ) : (
                          <button
                            type="button"
                            aria-pressed={other === cell}
                            onClick={() => choose(keyOf(other))}
                          >
                            {variables
                              .slice(0, VARIABLES_SHOWN)
                              .map((name, at) => [at > 0 && ", ", <Variable name={name} />])}
                            {variables.length > VARIABLES_SHOWN && ", …"}
                          </button>
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <td />
                {word.map((symbol) => (
                  <th scope="col">
                    <WordText word={[symbol]} />
                  </th>
                ))}
              </tr>
            </tfoot>
          </table>
        </figure>
        <div class="stack">
          <Explanation table={table} cell={cell} reasons={reasons} />
          {converted && (
            <div>
              <p class="muted small">CYK needs Chomsky form, so it uses these rules</p>
              <Rules grammar={grammar.excerpt} total={grammar.rules} />
            </div>
          )}
        </div>
      </div>
    </>
  );
}

export function CykTable({ grammar, word }: Pick<Subject, "grammar"> & { word: Word }): JSX.Element {
  return (
    <Answer call={useCall("fillCyk", { grammar: grammar.json, word })} waiting="Filling the table…">
      {(table) => <Table table={table} />}
    </Answer>
  );
}
