// Working out moves. A question costs far more than a sum, so the rules are asked once and the rest is done here.
import type { Spot } from "nomic-hall/rule";
import { forward, SIZE, same } from "./squares.ts";
import { PATTERNS, type Pattern } from "./ways.ts";
import type { Game, Kind, Piece, Player, Ply, Side } from "./words.ts";

/** A plain copy of a piece, which can be tried on other squares. */
interface Figure {
  piece: Piece;
  side: Side;
  kind: Kind;
  at: Spot;
}

export interface Position {
  squares: readonly (Figure | undefined)[];
  patterns: readonly (Pattern & { kind: Kind })[];
  /** The pieces that must be kept out of check. */
  royals: readonly Figure[];
}

const indexOf = (x: number, y: number): number => (y - 1) * SIZE + x - 1;
const isOnBoard = (x: number, y: number): boolean => x >= 1 && y >= 1 && x <= SIZE && y <= SIZE;

export function positionOf(game: Game): Position {
  const squares = new Array<Figure | undefined>(SIZE * SIZE).fill(undefined);
  const royalKinds = game.ask("royal") ?? [];
  const royals: Figure[] = [];
  for (const piece of game.table("pieces").all()) {
    const figure = { piece, side: piece.side, kind: piece.kind, at: piece.at };
    if (!figure.at || !isOnBoard(...figure.at)) continue;
    squares[indexOf(...figure.at)] = figure;
    if (royalKinds.includes(figure.kind)) royals.push(figure);
  }
  const patterns = (game.ask("ways") ?? []).map(({ kind, way }) => ({ ...PATTERNS[way], kind }));
  return { squares, patterns, royals };
}

function* ordinaryPlies({ squares, patterns }: Position, { piece, side, kind, at: from }: Figure): Generator<Ply> {
  for (const { steps, reach, captures } of patterns.filter((pattern) => pattern.kind === kind)) {
    for (const [across, up] of steps) {
      for (let far = 1; far <= reach; far++) {
        const to: Spot = [from[0] + across * far, from[1] + up * far * forward(side)];
        if (!isOnBoard(...to)) break;
        const met = squares[indexOf(...to)];
        if (met ? met.side !== side && captures !== "never" : captures !== "must")
          yield { piece, from, to, takes: met?.piece };
        if (met) break;
      }
    }
  }
}

/** Looks outward from the square, which is quicker than trying every move of the other side. */
function isAttacked({ squares, patterns }: Position, [x, y]: Spot, defender: Side): boolean {
  const ahead = forward(defender);
  for (const { kind, steps, reach, captures } of patterns) {
    if (captures === "never") continue;
    for (let each = 0; each < steps.length; each++) {
      const step = steps[each] as Spot;
      for (let far = 1; far <= reach; far++) {
        const file = x - step[0] * far;
        const rank = y + step[1] * far * ahead;
        if (!isOnBoard(file, rank)) break;
        const met = squares[indexOf(file, rank)];
        if (!met) continue;
        if (met.kind === kind && met.side !== defender) return true;
        break;
      }
    }
  }
  return false;
}

export function isInCheck(position: Position, side: Side): boolean {
  return position.royals.some((royal) => royal.side === side && isAttacked(position, royal.at, side));
}

export function leavesInCheck(position: Position, { piece, to, takes, partner }: Ply): boolean {
  const squares = position.squares.slice();
  const shifts = partner ? [{ piece, to }, partner] : [{ piece, to }];
  const lifted = shifts.map((shift) => squares[indexOf(...shift.piece.at)]);
  if (takes) squares[indexOf(...takes.at)] = undefined;
  for (const shift of shifts) squares[indexOf(...shift.piece.at)] = undefined;
  for (const [at, shift] of shifts.entries()) squares[indexOf(...shift.to)] = lifted[at];
  const royals = position.royals.map((royal) => ({
    ...royal,
    at: shifts.find((shift) => shift.piece === royal.piece)?.to ?? royal.at,
  }));
  return isInCheck({ ...position, squares, royals }, piece.side);
}

/** The move of a piece to a square, whether or not it leaves a king in check. A special move comes first. */
export function plyTo(game: Game, piece: Piece, to: Spot): Ply | undefined {
  const { side, kind, at } = piece;
  const plies = [...game.ask("special-moves", { side }), ...ordinaryPlies(positionOf(game), { piece, side, kind, at })];
  return plies.find((ply) => ply.piece === piece && same(ply.to, to));
}

/** Found one at a time, since it is often enough to know that there is one. */
export function* safePlies(game: Game, side: Side): Generator<Ply> {
  const position = positionOf(game);
  for (const figure of position.squares) {
    if (figure?.side !== side) continue;
    for (const ply of ordinaryPlies(position, figure)) if (!leavesInCheck(position, ply)) yield ply;
  }
  for (const ply of game.ask("special-moves", { side }) ?? []) if (!leavesInCheck(position, ply)) yield ply;
}

/** Whether the player has a move that no rule forbids. */
export function canMove(game: Game, player: Player): boolean {
  if (!player.side || !game.provider("move")) return true;
  for (const ply of safePlies(game, player.side))
    if (game.objections("play", { ...ply, player }).length === 0) return true;
  return false;
}
