// How an open vote is going.
import type { Game, Player, Proposal, Tally } from "./nomic.ts";

export function yetToVote(game: Game, proposal: Proposal): Player[] {
  const voted = proposal.ballots.map(({ voter }) => voter);
  return game.ask("voters", { proposal }).filter((voter) => !voted.includes(voter));
}

/** Found by asking the rules about each possible result, so it stays true however they are amended. */
function whatItNeeds(game: Game, proposal: Proposal, eligible: number): string {
  const withVotes = (count: number): Tally => ({ for: count, against: eligible - count, eligible });
  const adopted = (count: number): boolean => game.ask("adopted", { proposal, tally: withVotes(count) });
  if (eligible > 100) return "";
  const enough = Array.from({ length: eligible + 1 }, (_, count) => count).filter(adopted);
  const [least] = enough;
  const rule = game.authority("adopted", { proposal, tally: withVotes(least ?? eligible) });
  const under = rule ? `Under ${rule}, it` : "It";
  if (least === undefined) return `${under} cannot be adopted as things stand.`;
  if (least === eligible) return `${under} needs every vote.`;
  const orMore = enough.length === eligible - least + 1;
  return `${under} needs ${orMore ? least : `exactly ${enough.join(" or ")}`} of the ${eligible} votes.`;
}

export function progressOf(game: Game, proposal: Proposal): string {
  const soFar = { for: 0, against: 0, eligible: 0 };
  for (const player of game.ask("voters", { proposal })) {
    const votes = game.ask("votes", { player, proposal });
    const ballot = proposal.ballots.find(({ voter }) => voter === player);
    if (ballot) soFar[ballot.choice] += votes;
    soFar.eligible += votes;
  }
  const waiting = yetToVote(game, proposal);
  return [
    proposal.ballots.length === 0 ? "Nobody has voted." : `${soFar.for} for and ${soFar.against} against so far.`,
    whatItNeeds(game, proposal, soFar.eligible),
    waiting.length > 0 && `Yet to vote: ${waiting.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
