import { rule } from "nomic-hall/rule";
import { decreeing } from "../lib/concealing.ts";

export default rule({
  title: "Hidden rules",
  text: `
    At any time, the referee may make, amend, repeal or reveal a hidden rule. A move that one forbids
    is refused with only its number, and the player may try another.
  `,

  includes: [decreeing],
});
