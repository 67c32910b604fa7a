// The CMU Pronouncing Dictionary. It is large, so it is loaded only once some rule asks.
import { createRequire } from "node:module";
import { own } from "../kernel/shared/schema.ts";

type Package = typeof import("cmu-pronouncing-dictionary");

const require = createRequire(import.meta.url);
const VARIANTS = ["", "(1)", "(2)", "(3)"];

export function pronunciationsOf(word: string): string[] {
  const { dictionary } = require("cmu-pronouncing-dictionary") as Package;
  // A few entries end with a remark.
  return VARIANTS.flatMap((variant) => own(dictionary, word.toLowerCase() + variant)?.split(" #")[0] ?? []);
}
