import { optional, row } from "nomic-hall/rule";
import { movement } from "../lib/chess/movement.ts";
import { forward, pieceAt } from "../lib/chess/squares.ts";
import { type Game, type Piece, type Ply, rule, type Side } from "../lib/chess/words.ts";

function capturesOf(game: Game, takes: Piece, side: Side): Ply[] {
  const [file, rank] = takes.at;
  const to = [file, rank + forward(side)] as const;
  if (takes.side === side || pieceAt(game, to)) return [];
  return [file - 1, file + 1].flatMap((beside) => {
    const piece = pieceAt(game, [beside, rank]);
    return piece?.kind === "pawn" && piece.side === side
      ? { piece, from: piece.at, to, takes, name: "en passant" }
      : [];
  });
}

export default rule({
  title: "En passant",
  text: `
    If a pawn goes straight forward more than one square and stops beside a pawn of the other side,
    that pawn may capture it by moving to the last square that it crossed. This can be done only on the very next move.
  `,

  includes: [movement],
  fields: { passing: optional(row("pieces")) },

  answers: {
    "special-moves"(game, { side }, _, below) {
      const { passing } = game.state;
      return passing?.at ? [...below(), ...capturesOf(game, passing, side)] : undefined;
    },
  },

  after: {
    play({ state }, { piece, from, to }) {
      const ranPast = piece.kind === "pawn" && from[0] === to[0] && (to[1] - from[1]) * forward(piece.side) > 1;
      state.passing = ranPast ? piece : null;
    },
    "start-afresh"({ state }) {
      state.passing = null;
    },
  },
});
