// Finding what a person means by a name or a number.
import type { Player, Row, Rule } from "../api/things.ts";
import { book, lastVersion } from "../law/book.ts";
import { GAME_ROW, type StoredCorrection } from "../shared/records.ts";
import { isWithin, type Reach } from "../shared/schema.ts";
import { nameKey } from "../shared/show.ts";
import { columnsOf, FIXED_TABLES, isKept, naming, seats, tables } from "./catalogue.ts";
import { conform } from "./conform.ts";
import { toStored } from "./fields.ts";
import { playerAt, rowAt, slipBehind } from "./handles.ts";
import { exists, keysWhere, type Slip, slipOf } from "./rows.ts";

function said(value: unknown): string {
  return typeof value === "string" || typeof value === "number"
    ? String(value).trim().slice(0, 100)
    : "(not a name or number)";
}

/** Text is a name, and a number is a seat. */
export function findPlayer(value: unknown): Player {
  const wanted = nameKey(said(value));
  const index = typeof value === "number" ? value - 1 : seats.findIndex(({ name }) => nameKey(name) === wanted);
  if (seats[index] === undefined) throw new Error(`There is no player called “${said(value)}”.`);
  return playerAt(index + 1);
}

export function ruleNumbered(number: string): Rule | undefined {
  return book.order.find(({ head }) => head.number === number)?.rule;
}

export function findRule(value: unknown): Rule {
  const rule = ruleNumbered(said(value));
  if (!rule) throw new Error(`There is no rule ${said(value)} in force.`);
  return rule;
}

export function findRow(table: string, value: unknown): Row {
  const key = said(value);
  if (!isKept(tables.get(table)) || !exists(slipOf(table, key)))
    throw new Error(`There is no ${naming.row(table, key)}.`);
  return rowAt(table, key);
}

export function findSlip(table: string, row: unknown, typed: boolean): Slip {
  if (table === "game") return slipOf(table, GAME_ROW);
  // A rule may give a row's key, as the corrections that the kernel hands out do.
  if (!typed && typeof row === "string") {
    const isRule = table === "rules" && /^[1-9]\d*$/.test(row) && lastVersion(Number(row)) > 0;
    if (isRule) return slipOf(table, row);
    if (table !== "rules")
      return slipBehind(table === "players" ? findPlayer(Number(row)) : findRow(table, row)) as Slip;
  }
  const kind = table === "players" ? "player" : table === "rules" ? "rule" : "row";
  return slipBehind(conform({ kind, table }, row, "row", typed)) as Slip;
}

export function storeCorrection(given: Record<string, unknown>, typed: boolean, reach: Reach = {}): StoredCorrection {
  const table = given.table === undefined ? (given.row === undefined ? "game" : "players") : said(given.table);
  const column = isKeptTable(table) ? columnsOf(table).get(said(given.field)) : undefined;
  if (!column || !isKept(column))
    throw new Error(
      `The rules keep no field called “${said(given.field)}” for ${table === "game" ? "the game" : table}.`,
    );
  if (!isWithin(reach, table, column.name, column.schema))
    throw new Error(
      `“${column.schema.label ?? column.name}” cannot be set by this move. The rules keep it in some other way.`,
    );
  const key = tables.get(table)?.open ? openKey(table, given.row) : findSlip(table, given.row, typed).key;
  return { table, row: key, field: column.name, value: toStored(column, given.value, typed) };
}

/** The row that people mean by this name, whether or not it exists yet. */
function openKey(table: string, row: unknown): string {
  const name = slipBehind(row)?.key ?? (typeof row === "string" || typeof row === "number" ? said(row) : "");
  if (name === "") throw new Error(`Say which ${tables.get(table)?.noun ?? "row"} you mean.`);
  return keysWhere(table, []).find((key) => nameKey(key) === nameKey(name)) ?? name;
}

function isKeptTable(table: string): boolean {
  return FIXED_TABLES.includes(table) || isKept(tables.get(table));
}
