// The host's check on what comes out of the sandbox, and the sorting of a patch into public and secret.
import { figure, LIMITS } from "../kernel/shared/limits.ts";
import type { Column, Write } from "../kernel/shared/records.ts";
import { isObject, isSecret, type Json } from "../kernel/shared/schema.ts";
import type { State } from "./state.ts";

/** The kernel's own tables. The rest of those that start with "$" are the hall's, and out of its reach. */
const KERNEL_TABLES: readonly string[] = [
  "$rules",
  "$latest",
  "$versions",
  "$editions",
  "$counters",
  "$columns",
  "$tables",
  "$timers",
  "$seats",
];

/** Not recursive, so that no input can overflow the stack. */
export function isTooDeep(value: unknown, limit: number = LIMITS.nesting): boolean {
  let level: unknown[] = [value];
  for (let depth = 0; level.length > 0; depth++) {
    const containers = new Set(level.filter((each) => typeof each === "object" && each !== null));
    if (containers.size > 0 && depth >= limit) return true;
    level = [...containers].flatMap((each) => Object.values(each));
  }
  return false;
}

function columnFinder(state: State, writes: readonly Write[]): (path: string) => Column[] {
  const declared = writes.filter(([table, , columns]) => table === "$columns" && columns !== null);
  return (path) => {
    const before = state.row<Column>("$columns", path);
    const now = declared.filter(([, key]) => key === path).map(([, , column]) => column as unknown as Column);
    return before ? [before, ...now] : now;
  };
}

/** A sentence if the patch must not be applied. */
export function flawInPatch(state: State, writes: readonly Write[], seat: number | null): string | undefined {
  const declarations = columnFinder(state, writes);
  for (const [table, key, columns] of writes) {
    if (typeof table !== "string" || typeof key !== "string" || (columns !== null && !isObject(columns)))
      return "The move's result is malformed.";
    const overwritesHistory = table === "$versions" && (columns === null || state.row(table, key) !== undefined);
    const inventsSeat =
      table === "$seats" && (columns === null || (state.row(table, key) === undefined && key !== String(seat)));
    const allowed = table.startsWith("$")
      ? KERNEL_TABLES.includes(table) && !overwritesHistory && !inventsSeat
      : Object.keys(columns ?? {}).every((name) => declarations(`${table}.${name}`).length > 0);
    if (!allowed) return `The move tried to change “${table}” in a way that no rule can.`;
    if (isTooDeep(columns, 2 * LIMITS.nesting)) return "The move's result is nested too deeply.";
  }
  const length = JSON.stringify(writes).length;
  if (length > LIMITS.patchLength) return `One move can write at most ${figure(LIMITS.patchLength)} characters.`;
  if (state.length + length > LIMITS.stateLength)
    return `The game is full: its state can hold at most ${figure(LIMITS.stateLength)} characters.`;
  return undefined;
}

/** Secret cells go in a payload of their own, which an export can leave out. */
export function sortWrites(state: State, writes: readonly Write[]): { open: Write[]; secret: Write[]; names: Write[] } {
  const declarations = columnFinder(state, writes);
  const sorted = { open: [] as Write[], secret: [] as Write[], names: [] as Write[] };
  const isSecretAt = (path: string): boolean => declarations(path).some(({ schema }) => isSecret(schema));
  for (const write of writes) {
    const [table, key, columns] = write;
    const hidden = table.startsWith("$")
      ? []
      : Object.keys(columns ?? {}).filter((name) => isSecretAt(`${table}.${name}`));
    if (table === "$names") sorted.names.push(write);
    // A timer's input may be anything that a rule knows.
    else if (table === "$timers") sorted.secret.push(write);
    else if (hidden.length === 0) sorted.open.push(write);
    else {
      const cells = Object.entries(columns ?? {}) as [string, Json][];
      sorted.open.push([table, key, Object.fromEntries(cells.filter(([name]) => !hidden.includes(name)))]);
      sorted.secret.push([table, key, Object.fromEntries(cells.filter(([name]) => hidden.includes(name)))]);
    }
  }
  return sorted;
}
