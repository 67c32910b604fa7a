// What a ruling can order. Each order is carried out at once, and remembered so that overruling undoes it.
import type { Correction } from "nomic-hall/rule";
import type { Game, Judgment, Rule } from "./nomic.ts";

export function orderCorrections(game: Game, judgment: Judgment, corrections: readonly Correction[]): void {
  for (const order of corrections) {
    const back = game.correct(order);
    if (back) judgment.undo = [back, ...judgment.undo];
  }
}

/** Makes a rule read as it did at that version. At version 0 it did not exist. */
export function restore(game: Game, rule: Rule, version: number): boolean {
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
  for (const back of judgment.undo) game.correct(back);
  judgment.undoRules = [];
  judgment.undo = [];
}
