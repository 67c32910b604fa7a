// Letting a turn go by.
import { clause } from "nomic-hall/rule";

export const passing = clause({
  moves: {
    pass: {
      label: "Pass",
      event: "a player passes",
      perform(game, { actor }) {
        game.say(`${actor} passes.`);
        game.later("end-turn", { player: actor });
      },
    },
  },

  forbid: { pass: ({ state }, { actor }) => actor !== state.turn && `It is ${state.turn}'s turn, not yours.` },
});
