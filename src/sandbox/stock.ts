// What the build found of the built-in rules. It is keyed by their contents, so a file that has changed is not in it.
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { Code, Description } from "../kernel/shared/records.ts";

interface Stock {
  /** By the hash of the source. */
  scripts: Record<string, string>;
  /** By the hash of the linked code. */
  descriptions: Record<string, Description | null>;
}

// The same path serves from src/ and from dist/.
export const STOCK_FILE: URL = new URL("../../dist/sandbox/stock.json", import.meta.url);

let known: Stock | undefined;

export function stock(): Stock {
  known ??= existsSync(STOCK_FILE) ? (JSON.parse(readFileSync(STOCK_FILE, "utf8")) as Stock) : stockOf([]);
  return known;
}

export function stockOf(code: [hash: string, code: Code][]): Stock {
  return {
    scripts: Object.fromEntries(code.map(([, { source, js }]) => [hash("sha256", source), js])),
    descriptions: Object.fromEntries(code.map(([key, { description }]) => [key, description])),
  };
}
