// The frame of every picture: it scales with the text, shrinks a little on a phone, and then scrolls.
import { type ComponentChildren, type JSX, render } from "preact";

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** What the picture shows, for those who cannot see it. */
  readonly description: string;
  readonly content: ComponentChildren;
}

function Svg({ width, height, description, content }: Drawing): JSX.Element {
  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  return (
    <svg role="img" aria-label={description} width={across} height={down} viewBox={`0 0 ${across} ${down}`}>
      {content}
    </svg>
  );
}

export function Pictures({ name, drawings }: { name: string; drawings: readonly Drawing[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <figure class="pictures" aria-label={name} tabIndex={0}>
      {drawings.map((drawing) => (
        <div class="picture" style={{ "--natural": `${drawing.width / 16}em` }}>
          <Svg {...drawing} />
        </div>
      ))}
    </figure>
  );
}

/** The drawings one below another, as the text of an SVG file. */
export function svgFile(drawings: readonly Drawing[]): string {
  const description = drawings.map((drawing) => drawing.description).join(". ");
  let height = 0;
  const parts = drawings.map((drawing) => {
    const top = height;
    height += drawing.height;
    return <g transform={`translate(0 ${top})`}>{drawing.content}</g>;
  });
  const width = Math.max(1, ...drawings.map((drawing) => drawing.width));
  const content = [<rect width="100%" height="100%" fill="#fff" />, parts];
  const holder = document.createDocumentFragment();
  render(<Svg width={width} height={height} description={description} content={content} />, holder);
  return new XMLSerializer().serializeToString(holder);
}
