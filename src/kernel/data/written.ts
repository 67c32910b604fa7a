// Rules' values as a person would give them: players by name, rules by number and rows by key.
import type { Player } from "../api/things.ts";
import { ruleHead } from "../law/book.ts";
import type { Json } from "../shared/schema.ts";
import { slipBehind } from "./handles.ts";

function written(_: string, value: unknown): unknown {
  const slip = slipBehind(value);
  if (!slip) return typeof value === "bigint" ? String(value) : value;
  if (slip.table === "players") return (value as Player).name;
  return slip.table === "rules" ? ruleHead(Number(slip.key)).number : slip.key;
}

export function asPeopleWriteIt(value: unknown): Json {
  return JSON.parse(JSON.stringify(value, written) ?? "null") as Json;
}
