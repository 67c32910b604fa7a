import { drawing } from "../lib/chess/drawing.ts";
import { mover } from "../lib/chess/squares.ts";
import { type Game, rule } from "../lib/chess/words.ts";

function cannotMate(game: Game): boolean {
  const pieces = game.table("pieces").all();
  const others = pieces.filter(({ kind }) => kind !== "king");
  const shades = new Set(others.map(({ at: [x, y] }) => (x + y) % 2));
  const loneKnight = others.length === 1 && others[0]?.kind === "knight";
  if (!loneKnight && (shades.size > 1 || others.some(({ kind }) => kind !== "bishop"))) return false;
  return (game.ask("ways") ?? []).every(
    ({ kind, way }) => way === kind || !pieces.some((piece) => piece.kind === kind),
  );
}

export default rule({
  title: "Too few pieces",
  text: `
    The game is drawn when the kings are alone, or have only one knight with no other piece, or only
    bishops on squares of one shade. This does not apply if a piece on the board has been given a new way of moving.
  `,

  includes: [drawing],

  after: {
    "at-rest": (game) => mover(game) && cannotMate(game) && game.do("draw", { reason: "lack of pieces" }),
  },
});
