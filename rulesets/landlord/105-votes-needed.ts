import { counting } from "../lib/counting.ts";
import { rule } from "../lib/nomic.ts";
import { reaches, threshold, thresholdTooHigh } from "../lib/threshold.ts";
import { casting } from "../lib/voting.ts";

export default rule({
  title: "Votes needed",
  text: "Each player has one vote. A proposal of any kind is adopted by a {threshold} vote.",

  slots: { threshold: { ...threshold, initial: "majority" } },
  includes: [casting, counting],

  answers: { adopted: (_, { tally }, slots) => reaches(tally, slots.threshold) },

  forbid: { amend: thresholdTooHigh },
});
