// Compiles the built-in rules ahead of time, so that neither the first game nor a short command waits for it.
import { writeFileSync } from "node:fs";
import { constitute } from "../src/formats/constitution.ts";
import { builtInNames, readRuleset } from "../src/formats/ruleset.ts";
import type { Code } from "../src/kernel/shared/records.ts";
import { STOCK_FILE, stockOf } from "../src/sandbox/stock.ts";

const code = builtInNames().flatMap((name): [string, Code][] => {
  const ruleset = readRuleset(name);
  const extras = [...ruleset.settings].filter(([, { adds }]) => adds).map(([setting]) => [setting, true]);
  return [...constitute(ruleset, Object.fromEntries(extras)).code];
});
writeFileSync(STOCK_FILE, JSON.stringify(stockOf(code)));
