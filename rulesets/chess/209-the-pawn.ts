import { integer } from "nomic-hall/rule";
import { movement } from "../lib/chess/movement.ts";
import { forward, SIZE } from "../lib/chess/squares.ts";
import { given, otherWays, wayOf } from "../lib/chess/ways.ts";
import { type Game, type Ply, rule, type Side } from "../lib/chess/words.ts";

function firstMoves(game: Game, side: Side, longest: number): Ply[] {
  const pieces = game.table("pieces");
  const taken = new Set(pieces.all().map(({ at }) => String(at)));
  return pieces.where({ side, kind: "pawn", moved: false }).flatMap((piece) => {
    const plies: Ply[] = [];
    for (let far = 1; far <= longest; far++) {
      const to = [piece.at[0], piece.at[1] + far * forward(side)] as const;
      if (to[1] < 1 || to[1] > SIZE || taken.has(String(to))) break;
      if (far > 1) plies.push({ piece, from: piece.at, to });
    }
    return plies;
  });
}

export default rule({
  title: "The pawn",
  text: `
    A pawn {way}, or {attack}. On its first move, it may instead go straight forward by as many
    as {firstMove} empty squares. Other ways in which it moves: {also}.
  `,

  slots: {
    way: wayOf("pawn"),
    attack: wayOf("pawn-capture", "How it captures"),
    also: otherWays,
    firstMove: integer(2, { label: "Squares on its first move", min: 1, max: 6 }),
  },
  includes: [movement],

  answers: {
    ways: (_, __, { way, attack, also }, below) => [...below(), ...given("pawn", way, attack, ...also)],
    "special-moves": (game, { side }, { firstMove }, below) => [...below(), ...firstMoves(game, side, firstMove)],
  },
});
