import { boolean } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";

export default rule({
  title: "More Equal Opportunity",
  text: "In answering a Point of Order, the Emperor may grant its author the benefits of an accepted proposal.",

  moves: { "answer-point": { input: { benefits: boolean({ label: "Grant it a proposal's benefits" }) } } },

  after: {
    "answer-point"(game, { point, benefits }) {
      if (!benefits) return;
      game.say(`It counts for ${point.author} as an accepted proposal.`);
      game.do("succeed", { player: point.author });
    },
  },
});
