import { duration } from "nomic-hall/rule";
import { rule } from "../lib/fantasy/committee.ts";
import { lastValidPost, postsOf } from "../lib/fantasy/round.ts";

export default rule({
  title: "The cost of an invalid rule",
  text: "Each invalid rule takes {penalty} off its author's eligibility, until a later valid rule renews it.",

  slots: { penalty: duration("1 day", { label: "Time lost" }) },

  answers: {
    "eligible-until"(game, { player }, { penalty }, below) {
      const renewed = lastValidPost(game, player)?.place ?? 0;
      const failures = postsOf(game, { author: player, status: "invalid" }).filter(({ place }) => place > renewed);
      return below() - failures.length * penalty;
    },
  },
});
