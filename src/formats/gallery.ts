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

/** The built-in rulesets. */
export function rulesets(): RulesetSummary[] {
  return builtInNames().map((name) => {
    const ruleset = readRuleset(name);
    return structuredClone({
      name,
      title: ruleset.title,
      summary: ruleset.summary,
      credit: ruleset.credit,
      settings: settingsOf(ruleset),
    });
  });
}
