// Live updates, as server-sent events. An event holds only two counters, so it can leak nothing, and a client that
// has missed some catches up by reading the game again.
import { PassThrough } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { type Progress, progressOf } from "../store/listings.ts";
import type { Store } from "../store/store.ts";
import { HttpError } from "./errors.ts";
import { placeOf } from "./place.ts";
import { repeatedly } from "./timers.ts";

interface Follower {
  game: string;
  person: string | undefined;
  address: string;
  stream: PassThrough;
  told: Progress | undefined;
}

const HEARTBEAT_TICKS = 20;
const STREAMS_PER_ADDRESS = 250;

export class Live {
  readonly #followers = new Set<Follower>();
  readonly #store: Store;

  constructor(server: FastifyInstance, store: Store) {
    this.#store = store;
    store.events.on("change", (game) => void this.#tell([game]).catch((problem: Error) => server.log.error(problem)));
    let ticks = 0;
    repeatedly(server, async () => {
      // Another process, such as the command line, may have moved.
      await this.#tell([...new Set([...this.#followers].map(({ game }) => game))]);
      if (++ticks % HEARTBEAT_TICKS === 0)
        for (const { stream } of this.#followers) stream.write("event: heartbeat\ndata:\n\n");
    });
    server.addHook("preClose", async () => {
      for (const follower of this.#followers) this.#drop(follower);
    });
  }

  async follow({ place, caller, ip: address }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    if ([...this.#followers].filter((each) => each.address === address).length >= STREAMS_PER_ADDRESS) {
      throw new HttpError(429, "Too many pages are open from this address.");
    }
    const follower: Follower = {
      game: place.id,
      person: caller?.id,
      address,
      stream: new PassThrough(),
      told: undefined,
    };
    this.#followers.add(follower);
    reply.raw.on("close", () => this.#followers.delete(follower));
    // The caller may have gone while their access was being checked.
    if (reply.raw.destroyed) this.#drop(follower);
    await this.#tell([place.id]);
    return reply
      .type("text/event-stream")
      .headers({ connection: "close", "x-accel-buffering": "no" })
      .send(follower.stream);
  }

  #drop(follower: Follower): void {
    if (this.#followers.delete(follower)) follower.stream.end();
  }

  async #tell(games: string[]): Promise<void> {
    const followed = [...this.#followers].filter(({ game }) => games.includes(game));
    if (followed.length === 0) return;
    const latest = new Map((await progressOf(this.#store.db, games)).map(({ id, ...progress }) => [id, progress]));
    for (const follower of followed) {
      const { game, person, told, stream } = follower;
      const now = latest.get(game);
      if (now && told && now.entry <= told.entry && now.revision <= told.revision) continue;
      follower.told = now;
      // A new revision may be the one that shut this person out.
      const isShutOut = !now || (told && now.revision > told.revision && !(await placeOf(this.#store, game, person)));
      if (isShutOut) this.#drop(follower);
      else if (stream.writable) stream.write(`data: ${JSON.stringify(now)}\n\n`);
    }
  }
}
