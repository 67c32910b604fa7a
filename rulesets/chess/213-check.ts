import { boolean, choice, list, player } from "nomic-hall/rule";
import { isInCheck, leavesInCheck, positionOf } from "../lib/chess/position.ts";
import { KINDS, opponentOf } from "../lib/chess/squares.ts";
import { rule } from "../lib/chess/words.ts";

export default rule({
  title: "Check",
  text: `
    A player is in check while the other side attacks their {royal}: that is, while one of its pieces
    has a way to capture there. No player may make a move that leaves them in check.
  `,

  slots: { royal: choice(KINDS, "king", { label: "The piece to be kept safe" }) },

  questions: {
    royal: { answer: list(choice(KINDS)) },
    "in-check": {
      phrase: "{player} is in check",
      about: { player: player() },
      answer: boolean(),
      otherwise: (game, { player: { side } }) => side !== null && isInCheck(positionOf(game), side),
    },
  },

  answers: { royal: (_, __, { royal }, below) => [...below(), royal] },

  forbid: {
    play: (game, ply, { royal }) => leavesInCheck(positionOf(game), ply) && `That would leave your ${royal} in check.`,
  },

  after: {
    "end-turn"(game, { player }) {
      const opponent = opponentOf(game, player);
      if (opponent && game.ask("in-check", { player: opponent })) game.say(`${opponent} is in check.`);
    },
  },
});
