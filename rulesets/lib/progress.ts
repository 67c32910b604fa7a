// How an open vote is going.
import type { Ballot, Game, Player, Proposal, Tally } from "./nomic.ts";

export function ballotOf(game: Game, proposal: Proposal, player: Player): Ballot["choice"] | null {
  return game.ask("ballot", { player, proposal }) ?? null;
}

export function hasVoted(game: Game, proposal: Proposal, player: Player): boolean {
  return proposal.ballots.some(({ voter }) => voter === player) || ballotOf(game, proposal, player) !== null;
}

export function yetToVote(game: Game, proposal: Proposal): Player[] {
  return (game.ask("voters", { proposal }) ?? game.players).filter((voter) => !hasVoted(game, proposal, voter));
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
  const voters = game.ask("voters", { proposal });
  let unseen = 0;
  for (const player of voters) {
    const votes = game.ask("votes", { player, proposal });
    const ballot = proposal.ballots.find(({ voter }) => voter === player);
    // Only ballots cast openly are told, since one that a rule supplies may be secret.
    if (ballot) soFar[ballot.choice] += votes;
    else if (ballotOf(game, proposal, player)) unseen += 1;
    soFar.eligible += votes;
  }
  const waiting = yetToVote(game, proposal);
  return [
    proposal.ballots.length + unseen === 0 && "Nobody has voted.",
    proposal.ballots.length > 0 && `${soFar.for} for and ${soFar.against} against so far.`,
    unseen > 0 && `${unseen} ${unseen === 1 ? "ballot is" : "ballots are"} in, and not shown here.`,
    whatItNeeds(game, proposal, soFar.eligible),
    waiting.length > 0 && `Yet to vote: ${waiting.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
