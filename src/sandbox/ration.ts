// A limit on all the rule code in one piece of work, far below a move's own. Passing it decides nothing in the game: the
// work is dropped, and can be done again with no ration where it holds nobody up.
import type { Request } from "../kernel/shared/protocol.ts";

export class OverRation extends Error {}

/** Loading rules is dear for every game, and seldom needed. */
const LOADING_DISCOUNT = 8;

let left = Infinity;

export function rationed<T>(fuel: number, work: () => T): T {
  left = fuel;
  try {
    return work();
  } finally {
    left = Infinity;
  }
}

function discountOn(request: Request): number {
  return "now" in request && request.task.kind !== "start" ? 1 : LOADING_DISCOUNT;
}

export function rationFor(request: Request): number {
  return Math.floor(left * discountOn(request));
}

export function spendRation(request: Request, fuel: number): void {
  left -= fuel / discountOn(request);
  if (left <= 0) throw new OverRation();
}
