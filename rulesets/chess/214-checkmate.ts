import { canMove } from "../lib/chess/position.ts";
import { mover, opponentOf } from "../lib/chess/squares.ts";
import { type Game, type Player, rule } from "../lib/chess/words.ts";
import { winners } from "../lib/victory.ts";

function isMated(game: Game, player: Player): boolean {
  return game.ask("in-check", { player }) && !canMove(game, player);
}

export default rule({
  title: "Checkmate",
  text: `
    A player who is to move, is in check and has no legal move is checkmated, and the opponent wins.
    If a change to the rules ever lets a player capture a king, that wins too.
  `,

  includes: [winners],

  after: {
    // A change to the rules can give mate as well as a move can.
    "at-rest"(game) {
      const player = mover(game);
      const opponent = player && opponentOf(game, player);
      if (!opponent || !isMated(game, player)) return;
      game.say(`${player} is checkmated.`);
      game.do("win", { players: [opponent] });
    },

    capture: (game, { piece, player }) => piece.kind === "king" && game.do("win", { players: [player] }),

    // There is no playing on from a lost position, so a new game begins.
    "play-resumes"(game) {
      const player = mover(game);
      const isKingless =
        player && game.table("pieces").where({ side: player.side ?? undefined, kind: "king" }).length === 0;
      if (player && (isKingless || isMated(game, player))) game.do("start-afresh");
    },
  },
});
