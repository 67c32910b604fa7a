import { integer } from "nomic-hall/rule";
import { countingMutableRules, mutability } from "../lib/mutability.ts";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Limit on mutable rules",
  text: "The number of mutable rules can never rise above {limit}.",

  slots: { limit: integer(25, { label: "Most mutable rules", min: 1 }) },
  includes: [mutability],

  forbid: countingMutableRules(
    ({ before, after }, { limit }: { limit: number }) =>
      after > before &&
      after > limit &&
      `That would make more than ${limit} mutable rules. Repeal or transmute one first.`,
  ),
});
