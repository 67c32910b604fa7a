// Where a board's places lie on the page. Neighbours are 100 apart.
import type { Grid as Declared, Spot } from "../../kernel/shared/schema.ts";

/** A square board can be turned round, for whoever sits on its far side. */
export type Grid = Declared & { turned?: boolean };

export type Point = readonly [x: number, y: number];
export type Box = readonly [topLeft: Point, bottomRight: Point];

export const CELL = 100;
export const HEX_ROW = (CELL * Math.sqrt(3)) / 2;

export const OUTLINES: Record<Grid["shape"], string> = {
  square: "m-50-50h100v100h-100z",
  hex: "m0-57.7l50 28.85v57.7l-50 28.85l-50-28.85v-57.7z",
};

export function centreOf({ shape, turned }: Grid, [x, y]: Spot): Point {
  const side = turned ? -CELL : CELL;
  return shape === "hex" ? [(y + x / 2) * CELL, -x * HEX_ROW] : [x * side, -y * side];
}

export function spotAt(grid: Grid, [left, top]: Point): Spot {
  // Adding zero turns -0 into 0.
  const side = grid.turned ? -CELL : CELL;
  if (grid.shape === "square") return [Math.round(left / side) + 0, Math.round(-top / side) + 0];
  const rows = [Math.floor(-top / HEX_ROW), Math.ceil(-top / HEX_ROW)];
  const near = rows.map((x): Spot => [x + 0, Math.round(left / CELL - x / 2) + 0]);
  const away = (spot: Spot): number => {
    const [x, y] = centreOf(grid, spot);
    return Math.hypot(x - left, y - top);
  };
  return near.sort((a, b) => away(a) - away(b))[0] as Spot;
}

export function isEndless(grid: Grid): boolean {
  return grid.shape === "hex" && grid.radius === undefined;
}

export function isOn(grid: Grid, [x, y]: Spot): boolean {
  if (grid.shape === "square") return x >= 1 && y >= 1 && x <= grid.width && y <= grid.height;
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y)) <= (grid.radius ?? Infinity);
}

/** None for an endless board. */
export function spotsOf(grid: Grid): Spot[] {
  if (isEndless(grid)) return [];
  const reach = grid.shape === "square" ? Math.max(grid.width, grid.height) : (grid.radius as number);
  const range = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  return range.flatMap((x) => range.map((y): Spot => [x, y])).filter((spot) => isOn(grid, spot));
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const edge = (pick: typeof Math.min, by: number): Point => [
    pick(...points.map(([x]) => x)) + by,
    pick(...points.map(([, y]) => y)) + by,
  ];
  return [edge(Math.min, -margin), edge(Math.max, margin)];
}

/** Clockwise from the right, in degrees. */
export function bearingOf(grid: Grid, step: Spot): number {
  const [x, y] = centreOf(grid, step);
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** The place that an arrow key leads to. On hexes, up and down zigzag, so as to keep to a column. */
export function neighbour({ shape, turned }: Grid, [x, y]: Spot, [right, up]: Point): Spot {
  if (shape === "square") return turned ? [x - right, y - up] : [x + right, y + up];
  return [x + up, y + right + Math.floor(x / 2) - Math.floor((x + up) / 2)];
}
