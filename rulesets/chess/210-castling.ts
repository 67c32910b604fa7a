import { integer, type Spot } from "nomic-hall/rule";
import { movement } from "../lib/chess/movement.ts";
import { leavesInCheck, positionOf } from "../lib/chess/position.ts";
import { pieceAt } from "../lib/chess/squares.ts";
import { type Game, type Piece, type Ply, rule } from "../lib/chess/words.ts";

function castling(game: Game, king: Piece, rook: Piece, squares: number): Ply[] {
  const [file, rank] = king.at;
  const gap = Math.abs(rook.at[0] - file);
  const along = (far: number): Spot => [file + far * Math.sign(rook.at[0] - file), rank];
  if (rook.at[1] !== rank || gap <= squares) return [];
  for (let far = 1; far < gap; far++) if (pieceAt(game, along(far))) return [];

  const position = positionOf(game);
  const step = { piece: king, from: king.at };
  for (let far = 0; far < squares; far++) if (leavesInCheck(position, { ...step, to: along(far) })) return [];
  return [{ ...step, to: along(squares), partner: { piece: rook, to: along(squares - 1) }, name: "castling" }];
}

export default rule({
  title: "Castling",
  text: `
    A king may move {squares} squares along its rank towards a rook of its side, which then lands on the
    last square that the king crossed. Neither may have moved before, and nothing may stand between
    the two. A king cannot castle out of check, or through it.
  `,

  slots: { squares: integer(2, { label: "Squares that the king moves", min: 2, max: 6 }) },
  includes: [movement],

  answers: {
    "special-moves"(game, { side }, { squares }, below) {
      const pieces = game.table("pieces");
      const rooks = pieces.where({ side, kind: "rook", moved: false });
      const kings = pieces.where({ side, kind: "king", moved: false });
      return [...below(), ...kings.flatMap((king) => rooks.flatMap((rook) => castling(game, king, rook, squares)))];
    },
  },
});
