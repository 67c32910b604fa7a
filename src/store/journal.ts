// The latest entries that an engine has taken, from which a copy of it on another thread is brought up to date.
import type { Engine } from "../game/engine.ts";
import type { Entry } from "../game/entry.ts";

const KEPT = 64;

const journals = new WeakMap<Engine, Entry[]>();

export function noteEntry(engine: Engine, entry: Entry): void {
  const journal = journals.get(engine) ?? [];
  if (journal.push(entry) > KEPT) journal.shift();
  journals.set(engine, journal);
}

/** Undefined if the journal does not go back that far. */
export function entriesSince(engine: Engine, index: number): Entry[] | undefined {
  const missed = engine.tip.index - index;
  const journal = journals.get(engine) ?? [];
  return missed <= journal.length ? journal.slice(journal.length - missed) : undefined;
}
