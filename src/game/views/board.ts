import type { Table } from "../../kernel/shared/records.ts";
import { show } from "../../kernel/shared/show.ts";
import type { Projection } from "./projection.ts";
import type { BoardView } from "./types.ts";

const MOST_PIECES = 5_000;

/** A piece whose place is a secret from this viewer is not on their board. */
export function boardOf(projection: Projection, { name, board: grid }: Table, keys: string[]): BoardView | undefined {
  if (!grid) return undefined;
  const pieces = keys.slice(-MOST_PIECES).flatMap((key) => {
    const cells = projection.cells(name, key);
    const [x, y, mark] = ["x", "y", "mark"].map((wanted) => cells.find(([column]) => column.name === wanted));
    if (typeof x?.[1] !== "number" || typeof y?.[1] !== "number") return [];
    return [
      {
        key,
        x: x[1],
        y: y[1],
        mark: mark && mark[1] !== null ? show(mark[0].schema, mark[1], projection.naming) : "●",
      },
    ];
  });
  return { grid, pieces };
}
