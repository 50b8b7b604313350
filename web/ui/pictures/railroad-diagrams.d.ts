// The part of the railroad-diagrams package that is used here; it ships without types.
declare module "railroad-diagrams" {
  /** An SVG element as plain data. `format` fills in its attributes and children. */
  export interface Shape {
    readonly tagName: string;
    readonly attrs: { d?: string; x?: number; y?: number; width?: number; height?: number };
    readonly children: string | readonly Shape[];
  }

  export function ComplexDiagram(...items: Shape[]): { format(...padding: number[]): Shape };
  export function Choice(straight: number, ...items: Shape[]): Shape;
  export function Sequence(...items: Shape[]): Shape;
  export function Terminal(text: string): Shape;
  export function Skip(): Shape;
}
