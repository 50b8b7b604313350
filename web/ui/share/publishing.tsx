// Every way to give a run to others: a link, one file, a frame and an element.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Embedding } from "./embedding.tsx";
import { Link, type LinkProps } from "./link.tsx";

export function Publishing({ children, ...props }: LinkProps): JSX.Element {
  const { run, address, file } = props;
  const [embedding, setEmbedding] = useState(false);
  return (
    <>
      <Link {...props}>
        <button type="button" aria-expanded={embedding} onClick={() => setEmbedding(!embedding)}>
          Embed in a course page
        </button>
        {children}
      </Link>
      {embedding && file && <Embedding run={run} address={address} file={file} />}
    </>
  );
}
