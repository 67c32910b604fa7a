// "nomic-hall": play a game from a program. Everything exported here is kept for good.
import { constitute } from "./formats/constitution.ts";
import { readRuleset } from "./formats/ruleset.ts";
import type { Verification } from "./game/audit.ts";
import type { Entry } from "./game/entry.ts";
import { NomicError } from "./game/errors.ts";
import { found } from "./game/founding.ts";
import { checkedTime, engineFrom, type Game, MemoryGame, verifyLog } from "./game/memory-game.ts";
import type { JsonObject } from "./kernel/shared/schema.ts";

export { type RulesetSummary, rulesets } from "./formats/gallery.ts";
export type { MoveResult } from "./game/memory-game.ts";
export type { GameState, GameView, HistoryEntry, Refusal } from "./game/views/types.ts";
export type { Entry, Game, Verification };
export { NomicError };

export interface PlayOptions {
  /** Fixes the dice. Without it they cannot be predicted. */
  seed?: string | number;
  /** Gives the time in milliseconds since 1970. `Date.now` by default. */
  clock?: () => number;
}

export interface GameOptions extends PlayOptions {
  /** A built-in name, or the path of a folder of rule files. */
  ruleset: string;
  /** Names, in seating order. The first is the host. */
  players: readonly string[];
  settings?: JsonObject;
  title?: string;
  /** How long an emergency vote stays open. "72h" by default. */
  emergencyWindow?: string;
}

// Callers get the interface and nothing behind it.
function published(game: MemoryGame): Game {
  return {
    get log() {
      return game.log;
    },
    move: game.move.bind(game),
    advance: game.advance.bind(game),
    view: game.view.bind(game),
    state: game.state.bind(game),
    history: game.history.bind(game),
  };
}

/** Starts a game in memory. Throws a NomicError if the ruleset, players or settings will not do. */
export function createGame({ ruleset, settings, clock = Date.now, ...founding }: GameOptions): Game {
  const { engine, entries } = found(constitute(readRuleset(ruleset), settings), {
    ...founding,
    time: checkedTime(clock()),
  });
  return published(new MemoryGame(engine, entries, clock));
}

/** Opens a game from its log, running no rule code. Part of a log gives the game as it then stood. */
export function replay(log: readonly Entry[], { seed, clock = Date.now }: PlayOptions = {}): Game {
  if (log.length < 2) throw new NomicError("A game's log has at least two entries.");
  const engine = engineFrom(log);
  engine.seed = seed === undefined ? undefined : String(seed);
  return published(new MemoryGame(engine, log, clock));
}

/** Checks the hash chain and, unless `rerun` is false, runs every move again to see that it gives the recorded result. */
export function verify(log: readonly Entry[], { rerun = true }: { rerun?: boolean } = {}): Verification {
  return verifyLog(log, rerun);
}
