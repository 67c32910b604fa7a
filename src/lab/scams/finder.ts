// Searches of stored games. Like previews, they take turns and give way between steps, so that real moves do not wait.
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { constitute } from "../../formats/constitution.ts";
import { builtInNames, readRuleset } from "../../formats/ruleset.ts";
import type { Engine } from "../../game/engine.ts";
import { Rehearsal } from "../../game/preview/rehearsal.ts";
import { toTheEnd } from "../../game/steps.ts";
import { projectionFor } from "../../game/views/game.ts";
import type { Store } from "../../store/store.ts";
import { paced } from "../pace.ts";
import { Performance } from "../performance.ts";
import { Busy } from "../previews.ts";
import { findScams } from "./find.ts";
import type { ScamQuery, ScamReport } from "./types.ts";

/** Milliseconds of work: after the first the search is cut short, then the scenarios are, and then it all is. */
const PATIENCE = { search: 8_000, scenarios: 13_000, whole: 15_000 };
const MOST_WAITING = 3;
const MADE_UP_PLAYERS = ["Ann", "Bo", "Cy"];

export class ScamFinder {
  readonly #store: Store;
  readonly #isShared: boolean;
  readonly #known = new WeakMap<Engine, LRUCache<string, Promise<ScamReport>>>();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** Only where others are waiting for the same machine does the clock cut a search short. */
  constructor(store: Store, { isShared }: { isShared: boolean }) {
    this.#store = store;
    this.#isShared = isShared;
  }

  async of(id: string, viewer: string | undefined, query: ScamQuery): Promise<ScamReport> {
    // Wrapped, so that the game's own queue does not wait for it.
    const [result] = await this.#store.read(id, (engine, now): [Promise<ScamReport>] => {
      const known = this.#known.get(engine) ?? new LRUCache<string, Promise<ScamReport>>({ max: 10, ttl: 600_000 });
      const key = JSON.stringify([engine.tip.hash, viewer, query.adopting, query.player, query.depth]);
      if (!known.has(key)) {
        if (this.#waiting >= MOST_WAITING)
          throw new Busy("The hall is busy with other searches. Try again in a moment.");
        const copy = new Rehearsal(engine, projectionFor(engine, viewer), now);
        this.#known.set(engine, known.set(key, this.#inTurn(copy, query)));
      }
      return [known.get(key) as Promise<ScamReport>];
    });
    return result;
  }

  #inTurn(copy: Rehearsal, query: ScamQuery): Promise<ScamReport> {
    this.#waiting++;
    const result = this.#queue.then(() =>
      this.#isShared
        ? paced((spent) => findScams(copy, query, { isLate: (stage) => spent() > PATIENCE[stage] }), PATIENCE.whole)
        : toTheEnd(findScams(copy, query)),
    );
    const done = (): number => this.#waiting--;
    this.#queue = result.then(done, done);
    return result;
  }
}

/** A new game under a built-in ruleset or a folder's, seen by `player` if one is named. */
export function scamsInRuleset(name: string, query: ScamQuery, mostTried?: number): ScamReport {
  const { player } = query;
  const ruleset = readRuleset(name);
  const isMadeUp = player === undefined || MADE_UP_PLAYERS.some((each) => each.toLowerCase() === player.toLowerCase());
  const players = isMadeUp ? MADE_UP_PLAYERS : [player, ...MADE_UP_PLAYERS.slice(1)];
  const { engine } = new Performance(constitute(ruleset), { players }).game;
  const copy = new Rehearsal(engine, projectionFor(engine, player), engine.tip.time);
  const folder = builtInNames().includes(name) ? undefined : resolve(ruleset.folders[0] as string);
  return toTheEnd(findScams(copy, query, { folder, mostTried }));
}
