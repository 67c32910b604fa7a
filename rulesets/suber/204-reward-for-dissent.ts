import { integer } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";
import { scores } from "../lib/points.ts";

export default rule({
  title: "Reward for dissent",
  text: "Whenever a proposal is adopted over opposition, each player who voted against it gains {points} points.",

  slots: { points: integer(10, { label: "Points gained" }) },
  includes: [scores],

  after: {
    adopt(_, { proposal }, { points }) {
      for (const { voter, choice } of proposal.ballots) {
        if (choice === "against" && voter.playing) voter.score += points;
      }
    },
  },
});
