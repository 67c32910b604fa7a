// The ways in which a piece can move. Any piece can be given any way.
import { choice, list, type Spot, type Type } from "nomic-hall/rule";
import { SIZE } from "./squares.ts";
import type { Kind, Way } from "./words.ts";

export interface Pattern {
  phrase: string;
  /** As White sees the board. */
  steps: readonly Spot[];
  /** How often the step can be repeated, over empty squares. */
  reach: number;
  captures: "may" | "must" | "never";
}

/** A step, mirrored and turned in every direction. */
function allRound(x: number, y: number): Spot[] {
  const turned = (a: number, b: number): Spot[] => [
    [a, b],
    [-b, a],
    [-a, -b],
    [b, -a],
  ];
  return x === y || y === 0 ? turned(x, y) : [...turned(x, y), ...turned(y, x)];
}

function pattern(phrase: string, steps: Spot[], reach: number = 1, captures: Pattern["captures"] = "may"): Pattern {
  return { phrase, steps, reach, captures };
}

const STRAIGHT = allRound(1, 0);
const DIAGONAL = allRound(1, 1);

export const PATTERNS: Readonly<Record<Way, Pattern>> = {
  king: pattern("steps one square in any direction", [...STRAIGHT, ...DIAGONAL]),
  queen: pattern("slides along a rank, a file or a diagonal", [...STRAIGHT, ...DIAGONAL], SIZE),
  rook: pattern("slides along a rank or a file", STRAIGHT, SIZE),
  bishop: pattern("slides along a diagonal", DIAGONAL, SIZE),
  knight: pattern("leaps two squares one way and one the other", allRound(2, 1)),
  pawn: pattern("steps forward to an empty square", [[0, 1]], 1, "never"),
  "pawn-capture": pattern(
    "captures one square diagonally forward",
    [
      [-1, 1],
      [1, 1],
    ],
    1,
    "must",
  ),
  sidestep: pattern(
    "steps sideways to an empty square",
    [
      [-1, 0],
      [1, 0],
    ],
    1,
    "never",
  ),
  retreat: pattern("steps back to an empty square", [[0, -1]], 1, "never"),
  hop: pattern("leaps two squares in a straight line", [...allRound(2, 0), ...allRound(2, 2)]),
  camel: pattern("leaps three squares one way and one the other", allRound(3, 1)),
};

const WAYS = Object.keys(PATTERNS) as Way[];
const phrases = Object.fromEntries(WAYS.map((name) => [name, PATTERNS[name].phrase]));

export const anyWay: Type<Way> = choice(WAYS, { label: "Way", phrases });

export const otherWays: Type<readonly Way[]> = list(anyWay, { label: "Other ways in which it moves" });

export function wayOf(usual: Way, label: string = "How it moves"): Type<Way> {
  return choice(WAYS, usual, { label, phrases });
}

export function given(kind: Kind, ...ways: Way[]): { kind: Kind; way: Way }[] {
  return ways.map((way) => ({ kind, way }));
}
