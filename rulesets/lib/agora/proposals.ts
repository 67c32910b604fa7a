import type { Game, Proposal } from "./agora.ts";

export function latestProposal(game: Game): Proposal | undefined {
  return game.table("proposals").get(game.state.lastNumber);
}

export function openProposals(game: Game): readonly Proposal[] {
  return game.table("proposals").where({ status: "open" });
}
