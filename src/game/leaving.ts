import type { Note, Refused } from "../kernel/shared/protocol.ts";
import type { Write } from "../kernel/shared/records.ts";
import { statusAt } from "./books.ts";
import { type Effect, type Occasion, runKernel } from "./effect.ts";

/** For what must commit even though the rules failed at it. */
export function regardless(failed: Refused | null, write: Write, sentences: string[]): Effect {
  const said = sentences.map((text) => ({ kind: "say" as const, by: null, text }));
  const faults = (failed?.objections ?? []).map(({ by, reason }) => ({ kind: "fault" as const, by, text: reason }));
  const notes = [...said, ...faults].map((each, id): Note => ({ id, ...each }));
  return { kind: "done", writes: [write], notes, faults: failed?.faults ?? [] };
}

export function leave(occasion: Occasion): Effect {
  const seat = occasion.seat as number;
  const result = statusAt(occasion.state, seat) === "playing" ? runKernel(occasion, { kind: "leave" }) : null;
  if (result?.kind === "done") return result;
  return regardless(result, ["$seats", String(seat), { status: "left" }], [`<@${seat}> leaves the game.`]);
}
