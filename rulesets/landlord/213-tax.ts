import { crowns } from "../lib/landlord/town.ts";
import { rule } from "../lib/landlord/words.ts";

export default rule({
  title: "Tax",
  text: "A player who lands on the Tax Office pays the bank {tax} crowns.",

  slots: { tax: crowns(80, "Tax") },

  after: {
    land(game, { player, space }, { tax }) {
      if (space.kind !== "tax") return;
      game.say(`${player} owes ${tax} crowns in tax.`);
      game.do("pay", { player, amount: tax });
    },
  },

  boards: {
    town: {
      draw: (game, _, { tax }) =>
        game
          .table("spaces")
          .where({ kind: "tax" })
          .map((of) => ({ of, notes: [`pay ${tax}`] })),
    },
  },
});
