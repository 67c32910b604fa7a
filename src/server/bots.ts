// Makes the moves of bots in stored games.
import type { FastifyInstance } from "fastify";
import type { Engine } from "../game/engine.ts";
import { choosing } from "../lab/bots/choosing.ts";
import { MEMORY } from "../lab/bots/play.ts";
import { gamesForBots, restBots } from "../store/bots.ts";
import { entriesBefore } from "../store/log.ts";
import { seatRows } from "../store/seating.ts";
import type { Store } from "../store/store.ts";
import { attend } from "./rounds.ts";

class MovedOn extends Error {}

/** A move that was allowed on trial may be refused under the real dice. */
const TRIES = 5;

/** Makes at most one move, and says whether there may be more to do. */
async function moveABot(store: Store, id: string): Promise<boolean> {
  const strategies = new Map((await seatRows(store.db, id)).map(({ seat, bot }) => [seat, bot]));
  for (let tries = 1; ; tries++) {
    const { index, choice } = await store.read(id, async (engine, now) => {
      const recent = (await entriesBefore(store.db, id, engine.tip.index + 1, MEMORY)).reverse();
      return {
        index: engine.tip.index,
        choice: store.runner.run({ id, engine }, choosing, now, id, strategies, recent),
      };
    });
    // What it chose was for the game as it stood, and so of two servers only one makes the move.
    const permit = ({ tip }: Engine): void => {
      if (tip.index !== index) throw new MovedOn();
    };
    const order = await choice;
    try {
      if (order && (await store.move(id, { ...order, permit })).ok) return true;
    } catch (thrown) {
      if (thrown instanceof MovedOn) return true;
      throw thrown;
    }
    if (order && tries < TRIES) continue;
    await restBots(store.db, id, index);
    return false;
  }
}

export function runBots(server: FastifyInstance, store: Store): void {
  attend(server, { find: () => gamesForBots(store.db), work: (id) => moveABot(store, id) });
}
