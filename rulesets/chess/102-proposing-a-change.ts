import { optional, player } from "nomic-hall/rule";
import { rule } from "../lib/chess/words.ts";
import { takingEffect } from "../lib/effect.ts";
import { oneProposalATurn } from "../lib/one-proposal.ts";
import { proposing } from "../lib/proposals.ts";

export default rule({
  title: "Proposing a change",
  text: `
    After moving, and until the opponent replies, a player may propose {bundles}. A change enacts,
    amends or repeals a rule, and every rule is open to it. It takes effect as soon as it is accepted.
  `,

  includes: [proposing, oneProposalATurn, takingEffect],
  fields: { mayPropose: optional(player()) },

  answers: {
    "out-of-turn": ({ state }, { player }, _, below) => below() || player === state.mayPropose,
  },

  forbid: {
    propose: [
      // If the rule about moving is ever repealed, the rules must still be open to change.
      (game, { actor }) =>
        game.provider("move") && actor !== game.state.mayPropose && "You can make one proposal just after you move.",
      (_, { kind }) => kind === "transmute" && "Every rule here is mutable, so there is nothing to transmute.",
    ],
  },

  after: {
    play({ state }, { player }) {
      state.mayPropose = player;
    },
    proposed({ state }) {
      state.mayPropose = null;
    },
    "start-afresh"({ state }) {
      state.mayPropose = null;
    },
  },
});
