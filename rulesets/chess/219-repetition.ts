import { integer, list, text } from "nomic-hall/rule";
import { drawing } from "../lib/chess/drawing.ts";
import { leavesInCheck, positionOf } from "../lib/chess/position.ts";
import { mover, nameOf } from "../lib/chess/squares.ts";
import { type Game, rule, type Side } from "../lib/chess/words.ts";

function inBrief(game: Game, toMove: Side): string {
  const pieces = game.table("pieces");
  const canCastle = pieces.where({ kind: "king", moved: false }).map(({ side }) => side);
  const placed = pieces.all().map(({ side, kind, at, moved }) => {
    const right = kind === "rook" && !moved && canCastle.includes(side) ? "+" : "";
    return `${nameOf(at)}${side.charAt(0)}${kind.slice(0, 2)}${right}`;
  });
  const specials = (game.state.passing && game.ask("special-moves", { side: toMove })) || [];
  const enPassant = specials.some((ply) => ply.takes && !leavesInCheck(positionOf(game), ply));
  return `${toMove} ${enPassant} ${placed.sort().join("")}`;
}

function forget({ state }: Game): void {
  state.positions = [];
}

function notePosition(game: Game, _: unknown, { times }: { times: number }): void {
  const side = mover(game)?.side;
  if (!side) return;
  const now = inBrief(game, side);
  game.state.positions = [...game.state.positions, now];
  if (game.state.positions.filter((each) => each === now).length >= times) game.do("draw", { reason: "repetition" });
}

export default rule({
  title: "Repetition",
  text: `
    The game is drawn when the same position has stood {times} times, with the same side to move and
    the same rights to castle and to capture en passant.
  `,

  slots: { times: integer(3, { label: "Times", min: 2 }) },
  includes: [drawing],
  fields: { positions: list(text()) },

  after: {
    "end-turn": notePosition,
    // No move has led to the opening position, so it is noted once there is a player for each side.
    "at-rest": (game, _, slots) => game.state.plies + game.state.positions.length === 0 && notePosition(game, _, slots),
    capture: forget,
    "start-afresh": forget,
  },
});
