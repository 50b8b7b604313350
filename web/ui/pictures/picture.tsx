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

/** In the units of a drawing, which are pixels at the usual size of text. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

const ZOOM = { usual: 1.25, least: 0.65, step: 0.05 };
/** Between drawings in a row, as in the style sheet. */
const GAP = 16;

/** The largest zoom at which the drawings fit, when they wrap as words do. */
function zoomFor(drawings: readonly Drawing[], room: Room): number {
  function fits(zoom: number): boolean {
    let [left, top, bottom] = [0, 0, 0];
    for (const { width, height } of drawings) {
      if (left + zoom * width > room.width) [left, top] = [0, bottom];
      left += zoom * width + GAP;
      bottom = Math.max(bottom, top + zoom * height);
    }
    return bottom <= room.height;
  }
  let zoom = ZOOM.usual;
  while (zoom > ZOOM.least + ZOOM.step / 2 && !fits(zoom)) zoom -= ZOOM.step;
  return zoom;
}

interface Props {
  readonly name: string;
  readonly drawings: readonly Drawing[];
  /** The drawings shrink to fit in it, for as long as they can be read. */
  readonly room?: Room;
}

export function Pictures({ name, drawings, room }: Props): JSX.Element {
  const zoom = room ? zoomFor(drawings, room) : ZOOM.usual;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <figure class="pictures" aria-label={name} tabIndex={0} style={{ "--zoom": zoom }}>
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
