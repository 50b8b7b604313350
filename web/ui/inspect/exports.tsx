// The grammar for other programs and for print. The text is always there to select; a frame may refuse the rest.
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { shortened } from "../../formats/classes.ts";
import type { GrammarFormat } from "../../formats/write-grammar.ts";
import { CopyField } from "../base/copy-field.tsx";
import { Radios } from "../base/fields.tsx";
import { count } from "../base/text.ts";
import { Spaced } from "../base/word.tsx";
import { svgFile } from "../pictures/picture.tsx";
import { railroads } from "../pictures/railroad.tsx";
import { useCall, useSetting } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { SaveButton } from "./save-button.tsx";
import type { Subject } from "./subject.tsx";

type Format = GrammarFormat | "svg";

const formats: Record<Format, { label: string; extension: string; use: string }> = {
  text: { label: "Text", extension: "txt", use: "Plain text, as on the page" },
  bnf: { label: "BNF", extension: "bnf", use: "Backus–Naur form" },
  ebnf: { label: "EBNF", extension: "lark", use: "EBNF, as the Python parser Lark loads it" },
  latex: { label: "LaTeX", extension: "tex", use: "LaTeX, for a document that loads amsmath" },
  nltk: { label: "NLTK", extension: "cfg", use: "For nltk.CFG.fromstring in Python" },
  grammophone: { label: "Grammophone", extension: "txt", use: "To paste into Grammophone" },
  jflap: { label: "JFLAP", extension: "jff", use: "A file that JFLAP opens" },
  json: { label: "JSON", extension: "json", use: "JSON, as the API and the command line give it" },
  svg: { label: "SVG", extension: "svg", use: "The railroad diagrams as one picture" },
};
const names = Object.fromEntries(
  Object.entries(formats).map(([format, { label }]) => [format, label]),
) as Record<Format, string>;

/** A browser takes a noticeable time to set more text than this, so it waits until it is asked for. */
const SHOWN_AT_ONCE = 100_000;

function Export({ format, text }: { format: Format; text: string }): JSX.Element {
  const [wanted, setWanted] = useState(false);
  const { use, extension } = formats[format];
  return (
    <>
      {wanted || text.length <= SHOWN_AT_ONCE ? (
        <CopyField label={use} text={text} rows={8} />
      ) : (
        <button type="button" onClick={() => setWanted(true)}>
          Show all {count(text.length, "character")}
        </button>
      )}
      <SaveButton file={`grammar.${extension}`} text={() => text} />
    </>
  );
}

function TextExport({ grammar, format }: Subject & { format: GrammarFormat }): JSX.Element {
  return (
    <Answer call={useCall("exportGrammar", { grammar: grammar.json, format })} waiting="Writing…">
      {(text) => <Export format={format} text={text} />}
    </Answer>
  );
}

function PictureExport({ grammar: { excerpt, rules } }: Subject): JSX.Element {
  const spaced = useContext(Spaced);
  const text = useMemo(() => svgFile(railroads(shortened(excerpt.rules), spaced)), [excerpt, spaced]);
  return (
    <>
      {excerpt.rules.length < rules && (
        <p class="problem">
          The picture has room for only the first {excerpt.rules.length.toLocaleString("en")} of the{" "}
          {count(rules, "rule")}.
        </p>
      )}
      <Export format="svg" text={text} />
    </>
  );
}

export function Exports(subject: Subject): JSX.Element {
  const [format, setFormat] = useSetting<Format>("format", "text", (name) => Object.hasOwn(formats, name));
  return (
    <>
      <Radios label="Format" names={names} value={format} onChange={setFormat} />
      {format === "svg" ? (
        <PictureExport {...subject} />
      ) : (
        <TextExport key={format} {...subject} format={format} />
      )}
    </>
  );
}
