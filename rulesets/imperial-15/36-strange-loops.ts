import { boolean, integer, optional } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { cannotPay, coins, earn, inCoins, pay, purse } from "../lib/imperial/money.ts";
import { attach } from "../lib/imperial/submitting.ts";

export default rule({
  title: "Strange Loops",
  text: `
    The change in an accepted proposal takes effect {delay} tick after the tick that accepted it.
    Its author's rank and marble do not wait.

    An author may offer a bribe of {price}. If the proposal is accepted, the Emperor takes the bribe and the change takes effect at once.
  `,

  slots: { delay: integer(1, { label: "Ticks of delay", min: 0 }), price: coins(1, "Bribe") },

  includes: [purse],
  tables: {
    proposals: {
      columns: {
        bribe: optional(boolean({ label: "With a bribe", phrase: "bribed" })),
        due: optional(integer({ label: "Takes effect at tick", fixed: true })),
      },
    },
  },

  moves: {
    propose: {
      input: { bribe: boolean({ label: "Offer a bribe, so that it takes effect at once", phrase: "bribed" }) },
    },
  },

  forbid: { propose: (_, { actor, bribe }, { price }) => bribe && cannotPay(actor, price) },

  answers: {
    // If no rule makes ticks pass, there is nothing to wait for.
    delayed: (game, { proposal: { due } }) =>
      (due !== null && game.provider("tick") !== null && game.state.tick < due) || undefined,
  },

  after: {
    propose: (game, { bribe }) => bribe && attach(game, { bribe }),

    "proposals.status"(game, { row: proposal, to }, { delay, price }) {
      const { author, bribe } = proposal;
      const { emperor, tick } = game.state;
      if (to !== "accepted" || !game.provider("tick")) return;
      if (bribe && emperor && !cannotPay(author, price)) {
        game.say(`${emperor} takes ${author}'s bribe of ${inCoins(price)}.`);
        pay(author, price);
        earn(emperor, price);
      } else {
        // The tick that accepts it has yet to be counted.
        proposal.due = tick + 1 + delay;
        game.say(`${bribe ? `${author} cannot pay the bribe, so it` : "It"} will take effect at tick ${proposal.due}.`);
      }
    },

    "take-effect"(_, { proposal }) {
      proposal.due = null;
    },
  },
});
