import type { Citation, Version } from "../../kernel/shared/records.ts";
import { compareKeys } from "../../kernel/shared/schema.ts";
import { capitalised, showSlot } from "../../kernel/shared/show.ts";
import { headsOf, latestVersion, versionAt, withNames } from "../books.ts";
import type { State } from "../state.ts";
import { themed } from "../theme.ts";
import { cellsOf } from "./cells.ts";
import { helpersOf, sourceOf } from "./code.ts";
import { labelOf } from "./forms.ts";
import { mentionsIn, writtenAt } from "./mentions.ts";
import type { Projection } from "./projection.ts";
import type { RuleCitation, RuleDetail, RuleView } from "./types.ts";
import { isBlank } from "./words.ts";

/** A refused move may cite a version that it alone enacted, which the game never held. */
export function cite(state: State, [id, version]: Citation): RuleCitation {
  const { number = "(new)", title = "" } = versionAt(state, id, version) ?? latestVersion(state, id) ?? {};
  return { id, version, number, title: themed(state, title) };
}

export function versionsInForce(state: State): Version[] {
  return headsOf(state)
    .map(({ id, version }) => versionAt(state, id, version) as Version)
    .sort((a, b) => compareKeys(a.number, b.number));
}

/** The rulebook as it stood at a moment. */
export function versionsAt(state: State, time: number): Version[] {
  const latest = new Map<number, Version>();
  for (const each of state.rows<Version>("$versions")) {
    if (each.time <= time && each.version > (latest.get(each.id)?.version ?? 0)) latest.set(each.id, each);
  }
  return [...latest.values()].filter(({ repealed }) => !repealed).sort((a, b) => compareKeys(a.number, b.number));
}

export function ruleView(projection: Projection, rule: Version): RuleView {
  const { id, version, number, title, template, slotTypes, suspended, drifted, repealed } = rule;
  const text = withNames(projection.state, rule.text);
  const cells = cellsOf(projection, "rules", String(id), rule.fields);
  const dividing = cells.find((cell) => projection.naming.column("rules", cell.name)?.sections && !isBlank(cell));
  return {
    id,
    version,
    number,
    title: themed(projection.state, title),
    text,
    mentions: mentionsIn(projection.state, text, (mentioned) => writtenAt(projection.state, rule, mentioned)),
    section: dividing ? capitalised(dividing.kind === "boolean" ? `${dividing.text} rules` : dividing.text) : null,
    template,
    parts: rule.parts?.list ?? [],
    slots: projection.presentAll(slotTypes, rule.slots),
    slotTypes,
    unshown: Object.entries(slotTypes)
      .filter(([name]) => rule.code !== null && !template.includes(`{${name}}`))
      .map(([name, type]) => `${labelOf(name, type)}: ${showSlot(type, rule.slots[name], projection.naming)}`),
    cells,
    automatic: rule.code !== null,
    suspended,
    drifted,
    repealed,
    hidden: rule.veiled ?? false,
    since: rule.time,
  };
}

export function ruleDetail(projection: Projection, id: number): RuleDetail | undefined {
  const { state } = projection;
  const rule = latestVersion(state, id);
  if (!rule) return undefined;
  const versions = Array.from({ length: rule.version }, (_, at) =>
    ruleView(projection, versionAt(state, id, at + 1) as Version),
  );
  return { ...ruleView(projection, rule), code: sourceOf(state, rule), helpers: helpersOf(state, rule), versions };
}
