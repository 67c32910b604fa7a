import { integer, optional, player } from "nomic-hall/rule";
import { crowns } from "../lib/landlord/town.ts";
import { type Game, type Player, rule } from "../lib/landlord/words.ts";

function endowEveryone(game: Game, _: unknown, { purse }: { purse: number }): void {
  for (const player of game.players) player.cash = purse;
}

function inDebt(game: Game, { actor }: { actor: Player }): string | false {
  const canSettle = game.provider("sell") !== null;
  return actor.cash < 0 && canSettle && `You are ${-actor.cash} crowns in debt. Sell or trade something first.`;
}

export default rule({
  title: "Money",
  text: `
    Each player begins with {purse} crowns, however late they join. The bank never runs out.

    A payment is made in full, even if that puts the payer in debt. While a rule allows selling, a
    player in debt can neither throw the dice nor end their turn.
  `,

  slots: { purse: crowns(600, "Starting cash") },
  tables: { players: { columns: { cash: integer(0, { label: "Cash", unit: "crowns" }) } } },

  questions: {
    means: {
      phrase: "the means of {player}",
      about: { player: player() },
      answer: integer(),
      otherwise: (_, { player }) => player.cash,
    },
  },

  acts: {
    pay: {
      event: "a player is charged",
      effect: "{player} is charged {amount}",
      input: { player: player(), amount: integer({ min: 0 }), payee: optional(player()) },
      perform(_, { player, amount, payee }) {
        player.cash -= amount;
        if (payee) payee.cash += amount;
      },
    },
  },

  forbid: { roll: inDebt, "enter-roll": inDebt, "finish-turn": inDebt },

  after: {
    start: endowEveryone,
    "start-afresh": endowEveryone,
    join(_, { player }, { purse }) {
      player.cash = purse;
    },
  },
});
