// Wording that the terminal and the web app share. It imports only types, so that a browser can load it.
import type { Cell, HistoryLine, RuleCitation, RuleView } from "./types.ts";

export function isBlank({ value, announcement }: Cell): boolean {
  return value === null || value === "" || announcement === "" || (Array.isArray(value) && value.length === 0);
}

export function ruleMarks({ cells, automatic, suspended, drifted, repealed }: RuleView): string[] {
  if (repealed) return ["repealed"];
  return [
    ...cells
      .filter((cell) => !isBlank(cell))
      .map(({ kind, label, text }) => (kind === "boolean" || kind === "choice" ? text : `${label} ${text}`)),
    suspended ? "code suspended" : automatic ? "automatic" : "kept by the players",
    ...(drifted ? ["text amended without its code"] : []),
  ];
}

/** The chain behind a line of the history, from the first cause on. */
export function whyOf({ because, rule, outranked }: HistoryLine): { text: string; rule: RuleCitation | null }[] {
  const steps = because.toReversed().map((step, at) => {
    if (step.rule) return { text: `Rule ${step.rule.number} called for “${step.act}”.`, rule: step.rule };
    return { text: at === 0 ? `It began with “${step.act}”.` : `Then came “${step.act}”.`, rule: null };
  });
  const done = rule && because[0]?.rule?.id !== rule.id ? [{ text: `Rule ${rule.number} did this.`, rule }] : [];
  return [...steps, ...done, ...outranked.map((each) => ({ text: `Rule ${each.number} was outranked.`, rule: each }))];
}
