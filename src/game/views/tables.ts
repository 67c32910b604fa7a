import type { Table } from "../../kernel/shared/records.ts";
import { compareKeys, initialOf } from "../../kernel/shared/schema.ts";
import { capitalised } from "../../kernel/shared/show.ts";
import { allTables } from "../books.ts";
import { cellsOf } from "./cells.ts";
import type { Projection } from "./projection.ts";
import type { RowView, TableView } from "./types.ts";

const RECENT_ROWS = 10;
const MOST_ACTIVE_ROWS = 100;

/** Those that rules in force declare, other than the players and the rules themselves. */
export function keptTables({ state }: Projection): Table[] {
  return allTables(state).filter(({ name, by }) => by.length > 0 && name !== "players" && name !== "rules");
}

// Only public columns count, or being listed first would give a secret away.
function activeKeys(projection: Projection, { name, active = {} }: Table): Set<string> {
  const open = projection.columns(name).filter(({ schema }) => (schema.visible ?? "everyone") === "everyone");
  const matches = open.flatMap(({ name: column, schema }) => {
    const keys = active[column]?.flatMap((value) =>
      projection.state.keysWhere(name, [[column, value, value === initialOf(schema)]]),
    );
    return keys ? [new Set(keys)] : [];
  });
  return new Set([...(matches[0] ?? [])].filter((key) => matches.every((keys) => keys.has(key))));
}

function rowViews(projection: Projection, table: Table, keys: string[], active: Set<string>): RowView[] {
  return keys.map((key) => ({
    key,
    title: capitalised(projection.naming.row(table.name, key)),
    active: active.has(key),
    cells: cellsOf(projection, table.name, key),
  }));
}

export function tableViews(projection: Projection): TableView[] {
  const firstColumn = ({ name }: Table): number => projection.columns(name)[0]?.order ?? 0;
  return keptTables(projection)
    .sort((a, b) => firstColumn(a) - firstColumn(b))
    .flatMap((table) => {
      const { name, label, noun = "row", display = "table" } = table;
      if (label === undefined) return [];
      const [all, active] = [projection.state.keysWhere(name, []), activeKeys(projection, table)];
      const keys = [...new Set([...[...active].slice(-MOST_ACTIVE_ROWS), ...all.slice(-RECENT_ROWS)])]
        .sort(compareKeys)
        .reverse();
      return [{ name, label, noun, display, size: all.length, rows: rowViews(projection, table, keys, active) }];
    });
}

/** Newest first, starting after the row `before`. Undefined if there is no such table to draw. */
export function pageOfRows(
  projection: Projection,
  name: string,
  limit: number,
  before?: string,
): RowView[] | undefined {
  const table = keptTables(projection).find((each) => each.name === name && each.label !== undefined);
  if (!table) return undefined;
  const keys = projection.state
    .keysWhere(name, [])
    .filter((key) => before === undefined || compareKeys(key, before) < 0);
  return rowViews(projection, table, keys.slice(-limit).reverse(), activeKeys(projection, table));
}
