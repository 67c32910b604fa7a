// After a trap, which of the handlers that were running is at fault? Not always the innermost: a rule can do an
// innocent act in an endless loop.
import type { Fault, Site } from "../kernel/shared/protocol.ts";

export interface Frame {
  site: Site;
  reaction: boolean;
  /** Spent since this handler began, by it and by all that it set off. */
  fuel: number;
}

export interface Trap {
  kind: "trap";
  cause: "fuel" | "memory" | "depth" | "output";
  /** One large allocation did it, so the handler that made it is to blame. */
  sudden: boolean;
  /** Outermost first. */
  frames: Frame[];
}

export const TRAP_MESSAGES: Record<Trap["cause"], string> = {
  fuel: "It ran for too long.",
  memory: "It used too much memory.",
  depth: "It went too many calls deep.",
  output: "It wrote too much.",
};

/** A handler that has spent less than this share of the run's fuel is taken for a bystander. */
const HEAVY_SHARE = 1 / 16;

function repeating(frames: Frame[]): Frame | undefined {
  const times = (frame: Frame): number => frames.filter(({ site }) => String(site) === String(frame.site)).length;
  const looping = frames.filter((frame) => times(frame) > 2);
  // In a circle of handlers, a reaction is what closed it, and the newest rule's is the likeliest.
  return looping.sort((a, b) => Number(b.reaction) - Number(a.reaction) || b.site[0] - a.site[0])[0];
}

export function blame({ cause, sudden, frames }: Trap): Fault | undefined {
  const total = frames[0]?.fuel ?? 0;
  const culprit = sudden
    ? frames.at(-1)
    : (repeating(frames) ??
      (cause === "depth" ? frames.at(-1) : frames.findLast(({ fuel }) => fuel >= total * HEAVY_SHARE)));
  return culprit && { site: culprit.site, cause, message: TRAP_MESSAGES[cause] };
}
