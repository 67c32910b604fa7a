// Fires timers in games that nobody is looking at, and delivers the letters that are waiting.
import type { FastifyInstance } from "fastify";
import { removeExpired } from "../store/playgrounds.ts";
import type { Store } from "../store/store.ts";

const EVERY = 1_000;
const RETRY_AFTER = 60_000;

/** Runs `work` now and then while the server is up, never twice at once. Gives a function that asks for it sooner. */
export function repeatedly(server: FastifyInstance, work: () => Promise<void>): () => void {
  let running: Promise<void> | undefined;
  let [isWanted, isClosed] = [false, false];
  const start = (): void => {
    if (running || isClosed) return;
    isWanted = false;
    running = work()
      .catch((problem: Error) => server.log.error(problem))
      .finally(() => {
        running = undefined;
        if (isWanted) start();
      });
  };
  const timer = setInterval(start, EVERY);
  server.addHook("onClose", async () => {
    isClosed = true;
    clearInterval(timer);
    await running;
  });
  return () => {
    isWanted = true;
    start();
  };
}

export function keepTime(server: FastifyInstance, store: Store): void {
  const failedAt = new Map<string, number>();
  repeatedly(server, async () => {
    await removeExpired(store.db, store.clock());
    for (const id of await store.due()) {
      if (Date.now() - (failedAt.get(id) ?? 0) < RETRY_AFTER) continue;
      // One damaged game must not hold up the others' deadlines.
      await store
        .read(id, () => failedAt.delete(id))
        .catch((problem: Error) => {
          failedAt.set(id, Date.now());
          server.log.error(problem);
        });
    }
    await store.deliver();
  });
}
