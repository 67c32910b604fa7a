import type { ReactNode } from "react";
import type { BoardView } from "../../game/views/types.ts";
import type { Grid } from "../../kernel/shared/schema.ts";

type Spot = { x: number; y: number };

/** From one spot to the next. */
const STEP = 100;
const ROW_HEIGHT = Math.sqrt(3) / 2;
const OUTLINES = { square: "m-50 -50h100v100h-100z", hex: "m0 -57.7l50 28.9v57.7l-50 28.9l-50 -28.9v-57.7z" };
const graphemes = new Intl.Segmenter();

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, at) => first + at);

function spotsOf(grid: Grid): Spot[] {
  if (grid.shape === "square") return from(1, grid.height).flatMap((y) => from(1, grid.width).map((x) => ({ x, y })));
  const span = from(-grid.radius, grid.radius);
  return span.flatMap((y) => span.map((x) => ({ x, y }))).filter(({ x, y }) => Math.abs(x + y) <= grid.radius);
}

function centreOf({ shape }: Grid, { x, y }: Spot): Spot {
  return shape === "square" ? { x: x * STEP, y: -y * STEP } : { x: (x + y / 2) * STEP, y: -y * ROW_HEIGHT * STEP };
}

function frameOf(grid: Grid): number[] {
  if (grid.shape === "square") return [-0.1, -grid.height - 0.6, grid.width + 0.7, grid.height + 0.7];
  const [across, up] = [grid.radius + 0.6, grid.radius * ROW_HEIGHT + 0.7];
  return [-across, -up, 2 * across, 2 * up];
}

/** A spot has room for two letters, or for a count of the pieces that share it. */
function markOf(marks: string[]): string {
  if (marks.length > 1) return `×${marks.length}`;
  return [...graphemes.segment(marks.join().slice(0, 60))]
    .slice(0, 2)
    .map(({ segment }) => segment)
    .join("");
}

export function Board({ label, board: { grid, pieces } }: { label: string; board: BoardView }): ReactNode {
  const marksAt = new Map<string, string[]>();
  for (const { x, y, mark } of pieces) marksAt.set(`${x}, ${y}`, [...(marksAt.get(`${x}, ${y}`) ?? []), mark]);
  const spots = spotsOf(grid).map((spot) => ({ ...spot, name: `${spot.x}, ${spot.y}`, centre: centreOf(grid, spot) }));
  const outline = (shaded: boolean): string =>
    spots
      .filter(({ x, y }) => shaded === (grid.shape === "square" && (x + y) % 2 === 0))
      .map(({ centre }) => `M${centre.x} ${centre.y}${OUTLINES[grid.shape]}`)
      .join("");
  const told = [...marksAt].map(([name, marks]) => `${marks.join(" and ")} at ${name}.`).join(" ");
  return (
    <svg
      className="board"
      viewBox={frameOf(grid)
        .map((steps) => steps * STEP)
        .join(" ")}
      role="img"
      aria-label={`${label}. ${told || "The board is empty."}`}
    >
      <path d={outline(false)} />
      <path d={outline(true)} className="shaded" />
      {grid.shape === "square" &&
        from(1, grid.width).map((x) => (
          <text key={x} className="coordinate" x={x * STEP} y={-25}>
            {x}
          </text>
        ))}
      {grid.shape === "square" &&
        from(1, grid.height).map((y) => (
          <text key={y} className="coordinate" x={20} y={-y * STEP}>
            {y}
          </text>
        ))}
      {spots.map(({ name, centre }) => {
        const marks = marksAt.get(name);
        if (!marks)
          return (
            grid.shape === "hex" && (
              <text key={name} className="coordinate" {...centre}>
                {name}
              </text>
            )
          );
        return (
          <text key={name} {...centre}>
            {markOf(marks)}
            <title>{`${marks.join(" and ")} at ${name}`}</title>
          </text>
        );
      })}
    </svg>
  );
}
