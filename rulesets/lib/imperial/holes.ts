// The geometry of a board of triangles.
import type { Spot } from "nomic-hall/rule";
import type { Direction } from "./empire.ts";

/** Clockwise, as the board is drawn. */
export const DIRECTIONS = ["RED", "ORANGE", "YELLOW", "GREEN", "BLUE", "INDIGO"] as const;

export const STEPS: Record<Direction, Spot> = {
  RED: [1, 0],
  ORANGE: [0, 1],
  YELLOW: [-1, 1],
  GREEN: [-1, 0],
  BLUE: [0, -1],
  INDIGO: [1, -1],
};

export const ORIGIN: Spot = [0, 0];

export function inWords([x, y]: Spot): string {
  return `(${x}, ${y})`;
}

export function same(a: Spot, b: Spot): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function onward([x, y]: Spot, direction: Direction, holes: number = 1): Spot {
  const [across, along] = STEPS[direction];
  return [x + across * holes, y + along * holes];
}

/** Clockwise, by sixths of a circle. */
export function turned(direction: Direction, sixths: number): Direction {
  return DIRECTIONS.at((DIRECTIONS.indexOf(direction) + sixths) % 6) as Direction;
}

/** The fewest steps from one hole to the other. */
export function distance(a: Spot, b: Spot): number {
  const [x, y] = [a[0] - b[0], a[1] - b[1]];
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y));
}

/** The straight move from one hole to the other, if there is one. */
export function straightLine(from: Spot, to: Spot): { direction: Direction; distance: number } | undefined {
  const holes = distance(from, to);
  const direction = DIRECTIONS.find((each) => same(onward(from, each, holes), to));
  return direction && holes > 0 ? { direction, distance: holes } : undefined;
}

/** The holes exactly that many steps from the centre. */
export function ring(centre: Spot, radius: number): Spot[] {
  if (radius === 0) return [centre];
  return DIRECTIONS.flatMap((corner) =>
    Array.from({ length: radius }, (_, holes) => onward(onward(centre, corner, radius), turned(corner, 2), holes)),
  );
}
