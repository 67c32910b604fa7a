import { setImmediate } from "node:timers/promises";
import { NomicError } from "../game/errors.ts";
import type { Steps } from "../game/steps.ts";

/** Gives way between steps, so that real moves do not wait, and gives up after that many milliseconds of work. */
export async function paced<T>(begin: (spent: () => number) => Steps<T>, patience: number): Promise<T> {
  let spent = 0;
  for (const steps = begin(() => spent); spent < patience; await setImmediate()) {
    const began = performance.now();
    const step = steps.next();
    if (step.done) return step.value;
    spent += performance.now() - began;
  }
  throw new NomicError("This game's rules are too slow for that to be worked out.");
}
