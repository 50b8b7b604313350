// How pictures are lettered and inked.
//
// These are SVG presentation attributes. They give black on white, and the page's style sheet, which
// outranks them, adds the theme. So a picture copied out of the page carries its whole style.
import type { JSX } from "preact";
import { spell, subscripted } from "../base/word.tsx";

const FACES = {
  terminal: { "font-family": 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace', size: 15 },
  variable: { "font-family": 'Charter, Cambria, "Noto Serif", Georgia, serif', size: 17 },
} as const;
const LONGEST_LABEL = 40;

export const line = { class: "ink-line", fill: "none", stroke: "#000", "stroke-width": 1.25 } as const;
export const box = { ...line, class: "ink-box", fill: "#fff" } as const;

export interface Label {
  readonly face: keyof typeof FACES;
  readonly text: string;
  readonly width: number;
}

let ruler: CanvasRenderingContext2D | null | undefined;

export function label(face: Label["face"], whole: string): Label {
  const letters = [...spell([whole], false)];
  const shown = letters.length > LONGEST_LABEL ? [...letters.slice(0, LONGEST_LABEL), "…"] : letters;
  // XML has no way to write a control character.
  const text = shown.join("").replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `${FACES[face].size}px ${FACES[face]["font-family"]}`;
  return { face, text, width: Math.ceil(ruler?.measureText(text).width ?? text.length * FACES[face].size) };
}

/** A label centred on a point. */
export function Lettering({ label, x, y }: { label: Label; x: number; y: number }): JSX.Element {
  const { face, text } = label;
  const [stem, index] = face === "variable" ? subscripted(text) : [text];
  return (
    <text
      class={`ink-${face}`}
      x={x}
      y={y + 5}
      text-anchor="middle"
      font-family={FACES[face]["font-family"]}
      font-size={FACES[face].size}
      font-style={face === "variable" ? "italic" : undefined}
    >
      {stem}
      {index && (
        <tspan dy={3} font-size={11} font-style="normal">
          {index}
        </tspan>
      )}
    </text>
  );
}
