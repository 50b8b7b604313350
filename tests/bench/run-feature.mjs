// Prints the milliseconds that one feature takes at one size: node run-feature.mjs NAME SIZE
import { Grammar } from "../../dist/covergram.js";
import { features } from "./features.mjs";

const [name, size] = process.argv.slice(2);
// Loading the module is no part of any feature.
await Grammar.from("S -> a");
const work = await features[name].prepare(Number(size));
const began = performance.now();
await work();
console.log(performance.now() - began);
