// What a ruling can order. Each order is carried out at once, and remembered so that overruling undoes it.
import type { Correction } from "nomic-hall/rule";
import type { Game, Judgment, Rule } from "./nomic.ts";

export function orderCorrections(game: Game, judgment: Judgment, corrections: readonly Correction[]): void {
  for (const order of corrections) {
    const back = game.correct(order);
    if (back) judgment.undo = [{ order, back }, ...judgment.undo];
  }
}

/** A field goes back to its old value, but a player keeps any points won or lost since the order. */
function undoCorrection(game: Game, { order, back }: Judgment["undo"][number]): void {
  const player = back.table === "players" && game.seats.find(({ seat }) => String(seat) === back.row);
  if (player && back.field === "score") player.score += Number(back.value) - Number(order.value);
  else game.correct(back);
}

/** Makes a rule read as it did at that version. At version 0 it did not exist. */
function restore(game: Game, rule: Rule, version: number): boolean {
  const wording = rule.asOf(version);
  if (!wording) return game.do("repeal", { rule });
  return rule.inForce ? game.do("amend", { ...wording, rule }) : game.do("enact", { ...wording, revives: rule });
}

/** Orders, as part of the ruling just given, that a rule go back to an earlier version. */
export function orderRestored(game: Game, rule: Rule, version: number): boolean {
  const judgment = game.state.lastRuling;
  const present = rule.version;
  if (!judgment || !restore(game, rule, version)) return false;
  judgment.undoRules = [{ rule, version: present }, ...judgment.undoRules];
  return true;
}

export function undoOrders(game: Game, judgment: Judgment): void {
  for (const { rule, version } of judgment.undoRules) restore(game, rule, version);
  for (const each of judgment.undo) undoCorrection(game, each);
  judgment.undoRules = [];
  judgment.undo = [];
}
