// The accounts library follows its calls with AsyncLocalStorage, which before Node 24 slows every promise in the process
// from then on. A move makes no such call, so it is switched off whenever none is under way.
import { AsyncLocalStorage } from "node:async_hooks";

type Call = (...args: unknown[]) => Promise<unknown>;

let under = 0;

function switchOff(): void {
  const library = Reflect.get(globalThis, Symbol.for("better-auth:global")) as { context?: object } | undefined;
  for (const each of Object.values(library?.context ?? {})) if (each instanceof AsyncLocalStorage) each.disable();
}

export function leavingNoContext<Api extends object>(api: Api): Api {
  const wrapped = Object.entries(api).map(([name, call]: [string, Call]) => [
    name,
    async (...args: unknown[]): Promise<unknown> => {
      under++;
      try {
        return await call(...args);
      } finally {
        if (--under === 0) switchOff();
      }
    },
  ]);
  return Object.fromEntries(wrapped);
}
