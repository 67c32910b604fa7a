// The tools that read a game: how it stands, its rules and its history.
import { z } from "zod";
import { describeEntry, describeGame, describeRule } from "../../formats/describe.ts";
import { indented } from "../../formats/layout.ts";
import { NomicError } from "../../game/errors.ts";
import type { HistoryEntry, RuleView } from "../../game/views/types.ts";
import { matches } from "../../game/views/words.ts";
import { compareKeys, isObject, own } from "../../kernel/shared/schema.ts";
import { showTime } from "../../kernel/shared/show.ts";
import type { Seat } from "./seats.ts";
import { holding, numeral, page, paged, search, type Tool, tool } from "./tool.ts";

/** A hall gives history only from the newest entry back, so each step into the past costs more. */
const MOST_ENTRIES = 5_000;

export function ruleNumbered({ view }: Seat, number: string | number): RuleView {
  const rule = view.rules.find((each) => each.number === String(number));
  if (!rule) throw new NomicError(`There is no rule ${number} in force.`);
  return rule;
}

export function describeDated(entry: HistoryEntry, why: boolean = false): string {
  return `Entry ${entry.index}, ${showTime(entry.time)}\n${indented(describeEntry(entry, why))}`.trimEnd();
}

async function rowsOf({ hall, id, player, view }: Seat, table: string): Promise<string[]> {
  const names = ["players", ...view.tables.map(({ name }) => name)];
  const rows = names.includes(table) && own(await hall.state(id, player), table);
  if (!isObject(rows)) throw new NomicError(`There is no table “${table}”, only ${names.join(", ")}.`);
  return Object.entries(rows)
    .sort(([a], [b]) => compareKeys(b, a))
    .map(([key, row]) => `${key}: ${JSON.stringify(row)}`);
}

export const readGame: Tool = tool({
  name: "read_game",
  title: "See how the game stands",
  description:
    "How the game stands for you: who is awaited, the players, hands, boards, and everything still in play, such as open proposals. Start here. With `table`, all of that table's rows instead, newest first, including those already decided.",
  input: { table: z.string().max(200).optional().describe("A table that the overview names."), search, page },
  async run(seat, { table, search, page }) {
    if (table !== undefined) return paged(holding(search, await rowsOf(seat, table)).join("\n") || "No rows.", page);
    const { view, player } = seat;
    const tables = view.tables.map(({ name, size }) => `${name} (${size})`).join(", ") || "none";
    const heading = `You are ${player} in “${view.title}”. Latest entry: ${view.entry}. Rules: ${view.rules.length}. Tables: ${tables}.`;
    return paged([heading, ...holding(search, describeGame(view).split("\n\n"))].join("\n\n"), page);
  },
});

async function describeForAmending(seat: Seat, number: string | number): Promise<string> {
  const rule = await seat.hall.rule(seat.id, ruleNumbered(seat, number).id, seat.player);
  const hasSlots = Object.keys(rule.slots).length > 0;
  return [
    describeRule(rule),
    hasSlots && `Slots: ${JSON.stringify(rule.slots)}\nText with its slots:\n${indented(rule.template)}`,
    rule.parts.length > 0 && `Parts: ${JSON.stringify(rule.parts)}`,
    rule.code && `Code:\n${indented(rule.code)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const readRules: Tool = tool({
  name: "read_rules",
  title: "Read the rules",
  description:
    "The rules in force. With `number`, one rule with its slots, parts and code, as you need them to amend it. In a long rulebook, use `contents` or `search`.",
  input: {
    number: numeral.optional().describe("One rule's number."),
    contents: z.boolean().default(false).describe("Give only numbers and titles."),
    search,
    page,
  },
  async run(seat, { number, contents, search, page }) {
    if (number !== undefined) return paged(await describeForAmending(seat, number), page);
    const rules = holding(search, seat.view.rules.map(describeRule));
    const text = contents ? rules.map((rule) => rule.split("\n")[0]).join("\n") : rules.join("\n\n");
    return paged(text || "No rule matches.", page);
  },
});

export const readHistory: Tool = tool({
  name: "read_history",
  title: "Read the history",
  description: `What has happened, newest first, with the rule behind each line. It reaches back ${MOST_ENTRIES} entries.`,
  input: {
    count: z.int().min(1).max(200).default(20).describe("How many entries."),
    before: z.int().min(1).optional().describe("Only entries before the one with this number."),
    why: z.boolean().default(false).describe("Add the chain of rules that led to each line."),
    search,
    page,
  },
  async run({ hall, id, player, view }, { count, before = Infinity, why, search, page }) {
    const skipped = Math.max(0, view.entry + 1 - before);
    const reach = search ? MOST_ENTRIES : Math.min(MOST_ENTRIES, skipped + count);
    const read = await hall.history(id, player, reach);
    const found = read.filter(
      (entry) => entry.index < before && (!search || matches(search, describeEntry(entry, why))),
    );
    const shown = found.slice(0, count);
    const earliest = (found.length > count ? shown : read).at(-1)?.index ?? 0;
    const atTheLimit = reach === MOST_ENTRIES && found.length <= count;
    const more = atTheLimit
      ? `[Entries before ${earliest} are out of this tool's reach.]`
      : `[For earlier entries, ask with before ${earliest}.]`;
    const text = shown.map((entry) => describeDated(entry, why)).join("\n") || "No entry matches.";
    // Entry 0 founds the game, and is never told.
    return paged(earliest > 1 ? `${text}\n\n${more}` : text, page);
  },
});
