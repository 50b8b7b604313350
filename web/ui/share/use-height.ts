// The height of a preview's content.
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

const STILL_MS = 700;
const ASK_EVERY_MS = 300;

/**
 * It counts as `measured` once it has stood still, since a demo grows while it starts. The preview is asked
 * and not only heard, because a browser does not draw a frame that is out of sight.
 */
export function useHeight(frame: RefObject<HTMLIFrameElement | null>): {
  height?: number;
  measured: boolean;
} {
  const [height, setHeight] = useState<number>();
  const [measured, setMeasured] = useState(false);
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      if (source === frame.current?.contentWindow && data.subject === "covergram.resize")
        setHeight(data.height);
    };
    const asking = setInterval(
      () => frame.current?.contentWindow?.postMessage("covergram.measure", "*"),
      ASK_EVERY_MS,
    );
    addEventListener("message", listen);
    return () => {
      clearInterval(asking);
      removeEventListener("message", listen);
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => height && setMeasured(true), STILL_MS);
    return () => clearTimeout(timer);
  }, [height]);
  return { height, measured };
}
