import { crowns } from "../lib/landlord/town.ts";
import { rule } from "../lib/landlord/words.ts";

export default rule({
  title: "Wages",
  text: "A player whose token goes forward onto Start, or past it, collects {wage} crowns.",

  slots: { wage: crowns(50, "Wage") },

  after: {
    "pass-start"(game, { player }, { wage }) {
      game.say(`${player} collects a wage of ${wage} crowns.`);
      player.cash += wage;
    },
  },

  boards: {
    town: {
      draw: (game, _, { wage }) =>
        game
          .table("spaces")
          .where({ kind: "start" })
          .map((of) => ({ of, notes: [`collect ${wage} as you pass`] })),
    },
  },
});
