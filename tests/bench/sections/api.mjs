import { fileURLToPath } from "node:url";
import { features } from "../features.mjs";
import { runNode, scaling } from "../measure.mjs";

export const about =
  "Each feature through the API, in a fresh process. Peak memory includes Node and the input.";

const script = fileURLToPath(new URL("../run-feature.mjs", import.meta.url));

export default (wanted) =>
  scaling(features, wanted, (name, size) => {
    const { megabytes, stdout } = runNode([script, name, size]);
    return { megabytes, ms: Number(stdout) };
  });
