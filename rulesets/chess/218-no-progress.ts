import { integer } from "nomic-hall/rule";
import { drawing } from "../lib/chess/drawing.ts";
import { canMove } from "../lib/chess/position.ts";
import { mover } from "../lib/chess/squares.ts";
import { type Game, rule } from "../lib/chess/words.ts";

function noteProgress({ state }: Game): void {
  state.lastProgress = state.plies;
}

export default rule({
  title: "No progress",
  text: "The game is drawn once each side has made {moves} moves in a row with no capture and no move of a pawn.",

  slots: { moves: integer(50, { label: "Moves by each side", min: 1 }) },
  includes: [drawing],
  fields: { lastProgress: integer(0) },

  after: {
    "pieces.at": (game, { row }) => row.kind === "pawn" && noteProgress(game),
    capture: noteProgress,
    "start-afresh"({ state }) {
      state.lastProgress = 0;
    },

    "at-rest"(game, _, { moves }) {
      const { plies, lastProgress } = game.state;
      const player = mover(game);
      // A mate on the last of the moves still wins.
      if (player && plies - lastProgress >= 2 * moves && canMove(game, player))
        game.do("draw", { reason: "lack of progress" });
    },
  },
});
