// Previews of stored games. They take turns, and give way between steps, so that real moves do not wait for them.
import { LRUCache } from "lru-cache";
import { hasSecrets } from "../game/books.ts";
import type { Engine } from "../game/engine.ts";
import { NomicError } from "../game/errors.ts";
import { adopt, type RowPlace, type Subject } from "../game/preview/adoption.ts";
import { forecasts } from "../game/preview/forecast.ts";
import { playgroundFrom } from "../game/preview/playground.ts";
import { preview } from "../game/preview/preview.ts";
import { Rehearsal, type Tap } from "../game/preview/rehearsal.ts";
import type { Steps } from "../game/steps.ts";
import { projectionFor } from "../game/views/game.ts";
import { refusalOf } from "../game/views/moves.ts";
import { rowView } from "../game/views/tables.ts";
import type { Forecast, Preview } from "../game/views/types.ts";
import { addPlayground, PLAYGROUND_LASTS, skipAhead } from "../store/playgrounds.ts";
import type { Store } from "../store/store.ts";
import { examine } from "./examples.ts";
import { paced } from "./pace.ts";

/** Milliseconds of work: after the first the trial is cut short, and after the second it all is. */
const PATIENCE = { trial: 5_000, whole: 15_000 };
const MOST_WAITING = 20;

export class Busy extends NomicError {}

/** It changes with everything but the row's own table and the timers, so that each ballot does not mean a new trial. */
function circumstancesOf(engine: Engine, viewer: string | undefined, { table, key }: RowPlace): string {
  const { state } = engine;
  const row = rowView(projectionFor(engine, viewer), table, key);
  const revision = state
    .tableNames()
    .filter((name) => name !== table && name !== "$timers")
    .reduce((sum, name) => sum + state.revision(name), 0);
  const drafts = row?.cells.filter(({ draft }) => draft).map(({ value }) => value);
  return JSON.stringify([table, key, row?.active, drafts, revision, hasSecrets(state) && viewer]);
}

export class Previews {
  readonly #store: Store;
  readonly #known = new WeakMap<Engine, LRUCache<string, Promise<Preview>>>();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  async of(id: string, viewer: string | undefined, subject: Subject): Promise<Preview> {
    // Wrapped, so that the game's own queue does not wait for it.
    const [result] = await this.#store.read(id, (engine, now): [Promise<Preview>] => {
      const fresh = (): Promise<Preview> => {
        const rehearsal = this.#copy(engine, viewer, now);
        const { state: seen } = projectionFor(engine, viewer);
        return this.#inTurn((isLate) =>
          preview(seen, rehearsal, subject, {
            isLate,
            examine: (state, rules) => examine(state, rules, isLate),
          }),
        );
      };
      if ("move" in subject) return [fresh()];
      const known = this.#known.get(engine) ?? new LRUCache<string, Promise<Preview>>({ max: 20, ttl: 600_000 });
      const key = circumstancesOf(engine, viewer, subject);
      if (!known.has(key)) this.#known.set(engine, known.set(key, fresh()));
      return [known.get(key) as Promise<Preview>];
    });
    return result;
  }

  /** These are short, and a player is waiting with a finger on the board, so they do not queue behind trials. */
  async forecasts(id: string, player: string, tap: Tap): Promise<Forecast[]> {
    const first = await this.#store.read(
      id,
      (engine, now) => new Rehearsal(engine, projectionFor(engine, player), now),
    );
    const copy = (): Rehearsal => new Rehearsal(first.engine, first.projection, first.now);
    return paced(() => forecasts(copy, player, tap), PATIENCE.trial);
  }

  /** Gives the id of a copy of the game, with `subject` adopted, whose every seat is this person's. */
  async playground(
    id: string,
    viewer: string | undefined,
    person: string,
    subject: Subject | undefined,
  ): Promise<string> {
    const store = this.#store;
    const rehearsal = await store.read(id, (engine, now) => this.#copy(engine, viewer, now));
    const { refusal, made } = subject
      ? await this.#inTurn(() => adopt(rehearsal, subject))
      : { refusal: undefined, made: true };
    if (refusal && !made) throw new NomicError(refusalOf(rehearsal.engine.state, refusal).message);
    return store.add(playgroundFrom(rehearsal), { founder: person, joining: "nobody" }, async (db, game) => {
      await addPlayground(db, { game, source: id, person, expires: store.clock() + PLAYGROUND_LASTS });
      await skipAhead(db, game, Math.max(0, rehearsal.now - store.clock()));
    });
  }

  #copy(engine: Engine, viewer: string | undefined, now: number): Rehearsal {
    if (this.#waiting >= MOST_WAITING) throw new Busy("The hall is busy with other previews. Try again in a moment.");
    return new Rehearsal(engine, projectionFor(engine, viewer), now);
  }

  #inTurn<T>(begin: (isLate: () => boolean) => Steps<T>): Promise<T> {
    this.#waiting++;
    const result = this.#queue.then(() => paced((spent) => begin(() => spent() > PATIENCE.trial), PATIENCE.whole));
    const done = (): number => this.#waiting--;
    this.#queue = result.then(done, done);
    return result;
  }
}
