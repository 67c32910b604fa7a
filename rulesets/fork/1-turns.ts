import { rule } from "nomic-hall/rule";
import { forfeiting } from "../lib/forfeit.ts";
import { takingTurns } from "../lib/turns.ts";

export default rule({
  title: "Turns",
  text: "In each branch, play goes round in seating order. In a turn, a player proposes a rule change or passes.",

  includes: [takingTurns, forfeiting],

  moves: {
    pass: {
      label: "Pass",
      event: "a player passes",
      perform(game, { actor }) {
        game.say(`${actor} passes.`);
        game.do("end-turn", { player: actor });
      },
    },
  },

  forbid: { pass: ({ state }, { actor }) => actor !== state.turn && `It is ${state.turn}'s turn, not yours.` },
});
