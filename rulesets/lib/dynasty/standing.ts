// Who counts, and what is waiting.
import type { Game, Player, Proposal } from "./court.ts";

export function activePlayers(game: Game): Player[] {
  return game.players.filter(({ idle }) => !idle);
}

/** With no rule to say what a quorum is, it is everyone. */
export function quorumOf(game: Game): number {
  return game.ask("quorum") ?? Math.max(1, activePlayers(game).length);
}

/** Oldest first. */
export function queue(game: Game): readonly Proposal[] {
  return game.table("proposals").where({ status: "open" });
}
