// Live updates, as server-sent events. An event holds only the number of a game's latest entry, so it can leak
// nothing, and a client that has missed some catches up by reading the game again.
import { PassThrough } from "node:stream";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Store } from "../store/store.ts";
import { repeatedly } from "./timers.ts";

interface Audience {
  entry: number;
  streams: Set<PassThrough>;
}

const RECONNECT_AFTER = 1_000;
const HEARTBEAT_TICKS = 20;

export class Live {
  readonly #audiences = new Map<string, Audience>();

  constructor(server: FastifyInstance, store: Store) {
    store.events.on("entry", (id, entry) => this.#announce(id, entry));
    let ticks = 0;
    repeatedly(server, async () => {
      // Another process, such as the command line, may have moved.
      for (const { id, entry } of await store.list([...this.#audiences.keys()])) this.#announce(id, entry);
      if (++ticks % HEARTBEAT_TICKS === 0) for (const stream of this.#streams()) stream.write(":\n\n");
    });
    server.addHook("preClose", async () => {
      for (const stream of this.#streams()) stream.end();
      this.#audiences.clear();
    });
  }

  follow(id: string, entry: number, reply: FastifyReply): FastifyReply {
    const audience = this.#audiences.get(id) ?? { entry, streams: new Set() };
    const stream = new PassThrough();
    this.#audiences.set(id, audience);
    audience.streams.add(stream);
    reply.raw.on("close", () => {
      audience.streams.delete(stream);
      if (audience.streams.size === 0) this.#audiences.delete(id);
    });
    stream.write(`retry: ${RECONNECT_AFTER}\ndata: ${JSON.stringify({ entry: Math.max(entry, audience.entry) })}\n\n`);
    return reply.type("text/event-stream").header("connection", "close").send(stream);
  }

  #streams(): PassThrough[] {
    return [...this.#audiences.values()].flatMap(({ streams }) => [...streams]);
  }

  #announce(id: string, entry: number): void {
    const audience = this.#audiences.get(id);
    if (!audience || entry <= audience.entry) return;
    audience.entry = entry;
    for (const stream of audience.streams) stream.write(`data: ${JSON.stringify({ entry })}\n\n`);
  }
}
