import { drawing } from "../lib/chess/drawing.ts";
import { canMove } from "../lib/chess/position.ts";
import { mover } from "../lib/chess/squares.ts";
import { rule } from "../lib/chess/words.ts";

export default rule({
  title: "Stalemate",
  text: "If the player who is to move has no legal move but is not in check, the game is drawn.",

  includes: [drawing],

  after: {
    "at-rest"(game) {
      const player = mover(game);
      if (player && !canMove(game, player) && !game.ask("in-check", { player }))
        game.do("draw", { reason: "stalemate" });
    },
  },
});
