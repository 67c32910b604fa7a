// The board's squares, and the two sides.
import { type Spot, type Type, text } from "nomic-hall/rule";
import type { Game, Kind, Piece, Player, Side } from "./words.ts";

export const SIZE = 8;
export const SIDES: readonly Side[] = ["white", "black"];
export const NAMES: Readonly<Record<Side, string>> = { white: "White", black: "Black" };
export const KINDS: readonly Kind[] = ["king", "queen", "rook", "bishop", "knight", "pawn"];

const FILES = "abcdefgh";

const ANY_KIND = `(?:${KINDS.join("|")})`;

/** A slot that names pieces in words. */
export function someKinds(usual: string, label: string): Type<string> {
  const pattern = `${ANY_KIND}(?:(?:, ?|,? and |,? or )${ANY_KIND}){0,${SIZE - 1}}`;
  return text(usual, { label, pattern, hint: "Name up to eight pieces in small letters, with commas between." });
}

export function kindsIn(words: string): Kind[] {
  return (words.match(new RegExp(ANY_KIND, "g")) ?? []) as Kind[];
}

export function nameOf([x, y]: Spot): string {
  return `${FILES[x - 1]}${y}`;
}

export function squareCalled(name: string): Spot {
  return [FILES.indexOf(name.charAt(0).toLowerCase()) + 1, Number(name.charAt(1))];
}

export function same(one: Spot, other: Spot): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function forward(side: Side): number {
  return side === "white" ? 1 : -1;
}

/** Turns a rank as one side counts it into the rank as the board does, and back again. */
export function rankFor(side: Side, rank: number): number {
  return side === "white" ? rank : SIZE + 1 - rank;
}

export function otherSide(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export function playerOf(game: Game, side: Side): Player | undefined {
  return game.players.find((player) => player.side === side);
}

export function opponentOf(game: Game, { side }: Player): Player | undefined {
  return side ? playerOf(game, otherSide(side)) : undefined;
}

export function pieceAt(game: Game, at: Spot): Piece | undefined {
  return game.table("pieces").where({ at })[0];
}

/** The player whose move it is, while there is an opponent and no result. */
export function mover(game: Game): Player | undefined {
  const { turn, winners, drawn } = game.state;
  return turn && opponentOf(game, turn) && winners.length === 0 && !drawn ? turn : undefined;
}
