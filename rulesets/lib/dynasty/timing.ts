// When a vote is decided. Proposals, Calls for Judgement and Declarations of Victory all go by this.
import type { Game, Tally } from "./court.ts";
import { quorumOf } from "./standing.ts";

/** A quorum in favour is enough after `early`, and a majority of at least `fewest` votes after `late`. */
export type Timing = {
  early?: number;
  late: number;
  fewest: number;
};

export function isHopeless(game: Game, tally: Tally): boolean {
  return tally.eligible - tally.against < quorumOf(game);
}

export function hasEnough(game: Game, tally: Tally, isLate: boolean, { fewest }: Timing): boolean {
  return tally.for >= quorumOf(game) || (isLate && tally.for > tally.against && tally.for + tally.against >= fewest);
}

export function whatItNeeds(game: Game, tally: Tally, { fewest }: Timing): string {
  const short = quorumOf(game) - tally.for;
  const soFar = `${tally.for} for and ${tally.against} against so far`;
  if (short <= 0) return `${soFar}, which is a quorum in favour.`;
  return `${soFar}. It needs ${short} more for a quorum or, when time is up, a majority of at least ${fewest} votes cast.`;
}
