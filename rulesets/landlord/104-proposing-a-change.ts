import { takingEffect } from "../lib/effect.ts";
import { rule } from "../lib/landlord/words.ts";
import { oneProposalATurn } from "../lib/one-proposal.ts";
import { proposing } from "../lib/proposals.ts";

export default rule({
  title: "Proposing a change",
  text: `
    A player who could end their turn may first propose {bundles}. The turn then ends when the
    vote does. An adopted change takes effect at once.
  `,

  includes: [proposing, oneProposalATurn, takingEffect],

  forbid: {
    propose: (game, { actor }) =>
      actor === game.state.turn && game.provider("finish-turn") ? game.objections("finish-turn", { actor }) : false,

    "finish-turn"(game, { actor }) {
      const [proposal] = game.table("proposals").where({ status: "open", author: actor });
      return proposal && `Your turn ends when ${proposal} has been decided.`;
    },
  },
});
