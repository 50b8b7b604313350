// Sets of words, and the product of two.
import type { JSX } from "preact";
import type { CliqueEvent, Excerpt } from "../../api/synthesis/trace.ts";
import { WordText } from "../base/word.tsx";

const SET_SHOWN = 6;
const ROWS_SHOWN = 4;

export function WordSet({ set }: { set: Excerpt }): JSX.Element {
  const shown = set.words.slice(0, SET_SHOWN);
  return (
    <span class="word-set">
      {"{"}
      {shown.map((word, position) => [position > 0 && ", ", <WordText word={word} />])}
      {set.count > shown.length && ", …"}
      {"}"}
    </span>
  );
}

export function Product({ clique }: { clique: CliqueEvent }): JSX.Element {
  return (
    <span class="product">
      <WordSet set={clique.left} /> · <WordSet set={clique.right} />
    </span>
  );
}

/** Left halves down, right halves across. */
export function ProductTable({ clique: { left, right } }: { clique: CliqueEvent }): JSX.Element {
  const [rows, columns] = [left.words.slice(0, ROWS_SHOWN), right.words.slice(0, SET_SHOWN)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <figure class="product-table" aria-label="The product, word by word" tabIndex={0}>
      <table>
        <tr>
          <td class="muted">·</td>
          {columns.map((word) => (
            <th scope="col">
              <WordText word={word} />
            </th>
          ))}
          {right.count > columns.length && <td>…</td>}
        </tr>
        {rows.map((row) => (
          <tr>
            <th scope="row">
              <WordText word={row} />
            </th>
            {columns.map((column) => (
              <td>
                <WordText word={[...row, ...column]} />
              </td>
            ))}
          </tr>
        ))}
        {left.count > rows.length && (
          <tr>
            <td>⋮</td>
          </tr>
        )}
      </table>
    </figure>
  );
}
