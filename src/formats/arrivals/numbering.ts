import type { Reading } from "../rulebooks/types.ts";

/** A built-in set that has no rule past 300 is as it began, and its procedure knows where to start. */
export function usualNextProposal({ rules, nextProposal }: Reading, isBuiltIn: boolean): number | undefined {
  const highest = Math.max(0, ...rules.map(({ number }) => Number(number)).filter(Number.isSafeInteger));
  return nextProposal ?? (highest > 300 || !isBuiltIn ? highest + 1 : undefined);
}
