import { table } from "../table.mjs";

export const about = "The paper's Table 1 for the ant method: 30 seeds, each run in a fresh process.";

export default (wanted) => table("ants", wanted);
