// What happens by itself when its time comes: a rule's timer, or the close of an emergency vote.
import type { Timer, Write } from "../kernel/shared/records.ts";
import type { Action } from "./actions.ts";
import { type Emergency, openEmergencies } from "./emergency.ts";
import type { State } from "./state.ts";

export interface Due {
  at: number;
  action: Action;
}

/** At one instant, emergency votes close first, and then the timers of the oldest rule fire. */
export function earliestDue(state: State): Due | null {
  let next: (Due & { order: string }) | null = null;
  const consider = (at: number, order: string, action: Action): void => {
    if (!next || at < next.at || (at === next.at && order < next.order)) next = { at, order, action };
  };
  for (const { closes, number } of openEmergencies(state)) {
    consider(closes, "", { kind: "emergency-close", seat: null, input: { emergency: number } });
  }
  for (const [key, { at, rule }] of state.table<Timer>("$timers")) {
    consider(at, `${String(rule).padStart(10, "0")} ${key}`, { kind: "timer", seat: null, input: { key } });
  }
  return next;
}

export function movesDeadline([table]: Write): boolean {
  return table === "$timers" || table === "$emergencies";
}

/** When the first thing would fall due if these writes were applied. Both tables are written a whole row at a time. */
export function dueTimeAfter(state: State, writes: readonly Write[]): number | null {
  const times = new Map<string, number>();
  for (const { number, closes } of openEmergencies(state)) times.set(`$emergencies ${number}`, closes);
  for (const [key, { at }] of state.table<Timer>("$timers")) times.set(`$timers ${key}`, at);
  for (const [table, key, columns] of writes.filter(movesDeadline)) {
    const row = columns as Partial<Timer & Emergency> | null;
    times.set(`${table} ${key}`, row?.at ?? (row?.status === "open" ? row.closes : undefined) ?? Infinity);
  }
  const earliest = [...times.values()].reduce((a, b) => Math.min(a, b), Infinity);
  return earliest === Infinity ? null : earliest;
}
