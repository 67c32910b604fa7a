import { clause } from "./nomic.ts";

export const forfeiting = clause({
  moves: {
    forfeit: {
      label: "Forfeit",
      hint: "Give up, and leave the game.",
      aside: true,
      perform(game, { actor }) {
        game.say(`${actor} forfeits.`);
        game.do("leave", { player: actor });
      },
    },
  },

  // No rule that this one outranks can stop a forfeit, or turn it into something else.
  guarantee: {
    forfeit: (game) => game.doer === null,
    leave: (game) => game.doer === game.rule,
  },
});
