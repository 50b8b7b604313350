// LaTeX's spelling of symbols, in both directions.

const named: Readonly<Record<string, string>> = {
  "\\": "textbackslash",
  "^": "textasciicircum",
  "~": "textasciitilde",
};

/** For text mode, as inside \texttt. */
export const escapedForLatex = (text: string): string =>
  text.replace(/[\\^~{}#$%&_ ]|[\s\p{Cc}]/gu, (character) => {
    if (character in named) return `\\${named[character]}{}`;
    return "{}#$%&_ ".includes(character) ? `\\${character}` : `\\symbol{${character.charCodeAt(0)}}`;
  });

const commands = `
  varepsilon ε  epsilon ε  eps ε  lambda λ  Lambda Λ  emptyset ∅  varnothing ∅  alpha α  beta β  gamma γ
  times ×  cdot ·  ast *  star *  div ÷  land ∧  wedge ∧  lor ∨  vee ∨  neg ¬  lnot ¬  cup ∪  cap ∩  sim ~
  lbrace {  rbrace }  lbrack [  rbrack ]  langle ⟨  rangle ⟩  backslash \\  textbar |  textless <  textgreater >
  dots …  ldots …  cdots …  vdots …  textasciigrave \`  circ ∘  oplus ⊕  pm ±  Sigma Σ  in ∈  notin ∉  geq ≥  ge ≥  leq ≤
  le ≤  neq ≠  checkmark ✓  prime '  mid |  vert |  to →  rightarrow →  longrightarrow →  Rightarrow ⇒  Longrightarrow ⇒
  mapsto ↦  coloneqq ⩴  Coloneqq ⩴`;

/** Commands that stand for one symbol. */
export const latexSymbols: ReadonlyMap<string, string> = new Map([
  ...Object.entries(named).map(([character, name]) => [name, character] as const),
  ...Array.from(commands.matchAll(/(\w+) (\S)/g), ([, name = "", symbol = ""]) => [name, symbol] as const),
]);

export const unescapedFromLatex = (text: string): string =>
  text.replace(/\\symbol\{(\d{1,5})\}|\\([a-zA-Z]+)(?:\{\})?|\\(.)/g, (whole, code, name, character) =>
    code ? String.fromCharCode(Number(code)) : (character ?? latexSymbols.get(name) ?? whole),
  );
