import { rule } from "../lib/dynasty/court.ts";

export default rule({
  title: "Deferential votes",
  text: `
    Any player but the Emperor may vote deferential on a proposal. That counts as for or against,
    whichever the Emperor's vote is. While the Emperor is idle or has voted neither, it counts as no vote.
  `,

  answers: {
    "ways-to-vote": (_, __, ___, below) => [...below(), "deferential"],

    ballot(game, { player, proposal }, _, below) {
      const { emperor } = game.state;
      if (!emperor || emperor.idle || player === emperor || below() !== "deferential") return undefined;
      const lead = game.ask("ballot", { player: emperor, proposal });
      return lead === "for" || lead === "against" ? lead : undefined;
    },
  },

  forbid: {
    vote: ({ state }, { actor, choice }) =>
      choice === "deferential" && actor === state.emperor && "The Emperor has nobody to defer to.",
  },
});
