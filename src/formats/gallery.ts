import type { Schemas } from "../kernel/shared/schema.ts";
import { settingsOf } from "./constitution.ts";
import { builtInNames, readRuleset } from "./ruleset.ts";

export interface RulesetSummary {
  name: string;
  title: string;
  summary: string;
  credit: string;
  settings: Schemas;
}

export function summaryOf(nameOrFolder: string): RulesetSummary {
  const ruleset = readRuleset(nameOrFolder);
  const { name, title, summary, credit } = ruleset;
  return structuredClone({ name, title, summary, credit, settings: settingsOf(ruleset) });
}

/** The built-in rulesets. */
export function rulesets(): RulesetSummary[] {
  return builtInNames().map(summaryOf);
}
