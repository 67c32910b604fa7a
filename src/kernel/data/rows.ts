// The move's working copy of the game. Rows come from the host when first read, and go back as a patch.
import { query } from "../run/host.ts";
import type { Condition, ShortRow } from "../shared/protocol.ts";
import type { Write } from "../shared/records.ts";
import { compareKeys, type Json, type JsonObject } from "../shared/schema.ts";

type Cells = Record<string, Json | undefined>;

export interface Slip {
  table: string;
  key: string;
  /** Undefined until fetched, and null if there is no such row. */
  cells: Cells | null | undefined;
  unfetched: string[];
  changed: Cells | null;
  removed: boolean;
  /** Cells in the form that rules read. */
  decoded: Record<string, unknown>;
  handle: object | null;
}

const slips = new Map<string, Map<string, Slip>>();
const touched = new Set<Slip>();

export function slipOf(table: string, key: string): Slip {
  let rows = slips.get(table);
  if (!rows) {
    rows = new Map();
    slips.set(table, rows);
  }
  let slip = rows.get(key);
  if (!slip) {
    slip = { table, key, cells: undefined, unfetched: [], changed: null, removed: false, decoded: {}, handle: null };
    rows.set(key, slip);
  }
  return slip;
}

function cellsOf(slip: Slip): Cells | null {
  if (slip.cells === undefined) {
    const found = query<ShortRow | null>("row", slip.table, slip.key);
    slip.cells = found ? found[0] : null;
    if (found) slip.unfetched = found[1];
  }
  return slip.cells;
}

export function exists(slip: Slip): boolean {
  return cellsOf(slip) !== null;
}

export function cell(slip: Slip, column: string): Json | undefined {
  const cells = cellsOf(slip);
  if (cells === null) return undefined;
  if (cells[column] === undefined && slip.unfetched.includes(column)) {
    cells[column] = query<Json>("cell", slip.table, slip.key, column);
  }
  return cells[column];
}

export function wholeRow<T>(table: string, key: string): T | null {
  const slip = slipOf(table, key);
  if (!exists(slip)) return null;
  for (const column of slip.unfetched) cell(slip, column);
  return slip.cells as T;
}

export function setCells(slip: Slip, columns: JsonObject): void {
  slip.cells = Object.assign(cellsOf(slip) ?? {}, columns);
  slip.changed = Object.assign(slip.changed ?? {}, columns);
  for (const column in columns) slip.decoded[column] = undefined;
  touched.add(slip);
}

export function removeRow(slip: Slip): void {
  Object.assign(slip, { cells: null, unfetched: [], changed: null, removed: true, decoded: {} });
  touched.add(slip);
}

export function write([table, key, columns]: Write): void {
  if (columns === null) removeRow(slipOf(table, key));
  else setCells(slipOf(table, key), columns);
}

export function nextCount(counter: string): number {
  const slip = slipOf("$counters", counter);
  const value = ((cell(slip, "value") as number | undefined) ?? 0) + 1;
  setCells(slip, { value });
  return value;
}

/** The host's index answers for the game as it was, so rows that this move has touched are judged again. */
export function keysWhere(table: string, conditions: Condition[], last: number | null = null): string[] {
  const before = query<string[]>("keys", table, conditions, last);
  const changed: Slip[] = [];
  for (const slip of touched) if (slip.table === table) changed.push(slip);
  if (changed.length === 0) return before;
  const keys = new Set(before);
  for (const slip of changed) {
    if (exists(slip) && conditions.every((condition) => meets(slip, condition))) keys.add(slip.key);
    else keys.delete(slip.key);
  }
  return [...keys].sort(compareKeys);
}

function meets(slip: Slip, [column, value, orMissing]: Condition): boolean {
  const held = cell(slip, column);
  return held === undefined ? orMissing : held === value || JSON.stringify(held) === JSON.stringify(value);
}

export function patch(): Write[] {
  const writes: Write[] = [];
  for (const { table, key, removed, changed } of touched) {
    if (removed) writes.push([table, key, null]);
    if (changed) writes.push([table, key, changed]);
  }
  return writes;
}

/** For when a column changes type, goes dormant or wakes. */
export function forgetDecoded(table: string): void {
  for (const slip of slips.get(table)?.values() ?? []) slip.decoded = {};
}
