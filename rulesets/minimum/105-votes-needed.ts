import { counting } from "../lib/counting.ts";
import { rule } from "../lib/nomic.ts";
import { reaches, threshold, thresholdTooHigh } from "../lib/threshold.ts";
import { casting } from "../lib/voting.ts";

export default rule({
  title: "Votes needed",
  text: "To be adopted, a rule change needs a {threshold} vote of the players, and that is all it needs.",

  slots: { threshold },
  includes: [casting, counting],

  answers: {
    adopted: (_, { tally }, slots) => reaches(tally, slots.threshold),
  },

  forbid: { amend: thresholdTooHigh },
});
