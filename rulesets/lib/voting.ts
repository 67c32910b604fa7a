// Casting ballots.
import { boolean, choice, list, optional, player, record, row, type Type } from "nomic-hall/rule";
import { clause, type Game, type Player, type Proposal } from "./nomic.ts";
import { hasVoted, yetToVote } from "./progress.ts";

const CHOICES = ["for", "against"] as const;
const onProposal = { proposal: row("proposals") };

/** In the order in which they voted, and then any whose ballots some rule supplies. */
function whoVoted(game: Game, proposal: Proposal, among: readonly string[]): Player[] {
  const players = new Set([...proposal.ballots.map(({ voter }) => voter), ...game.players]);
  return [...players].filter(
    (player) => player.playing && among.includes(game.ask("ballot", { player, proposal }) ?? ""),
  );
}

type BallotPaper = Record<"label" | "event" | "effect", string> & {
  assent: { choice: string };
  input: Record<string, Type>;
};

/** The move "vote", less what it does. */
export function ballotPaper(choices: readonly string[]): BallotPaper {
  return {
    label: "Vote",
    event: "a player votes",
    effect: "{actor} votes {choice} on {proposal}",
    assent: { choice: "for" },
    input: {
      proposal: row("proposals", { label: "Proposal", where: { status: ["open"] } }),
      choice: choice(choices, { label: "Your vote", phrase: "vote" }),
    },
  };
}

export const casting = clause({
  tables: {
    proposals: { columns: { ballots: list(record({ voter: player(), choice: choice(CHOICES) }), { label: "Votes" }) } },
  },

  questions: {
    /** A rule can supply a ballot that is secret, or that follows another. */
    ballot: {
      phrase: "the ballot of {player} on {proposal}",
      about: { player: player(), ...onProposal },
      answer: optional(choice(CHOICES)),
      otherwise: (_, { player, proposal }) => proposal.ballots.find(({ voter }) => voter === player)?.choice ?? null,
    },
    "has-voted": {
      phrase: "{player} has voted on {proposal}",
      about: { player: player(), ...onProposal },
      answer: boolean(),
      otherwise: (game, { player, proposal }) => hasVoted(game, proposal, player),
    },
    "have-voted": {
      phrase: "the players who have voted on {proposal}",
      about: onProposal,
      answer: list(player()),
      otherwise: (game, { proposal }) => whoVoted(game, proposal, CHOICES),
    },
    "voted-for": {
      phrase: "the players who voted for {proposal}",
      about: onProposal,
      answer: list(player()),
      otherwise: (game, { proposal }) => whoVoted(game, proposal, ["for"]),
    },
    "voted-against": {
      phrase: "the players who voted against {proposal}",
      about: onProposal,
      answer: list(player()),
      otherwise: (game, { proposal }) => whoVoted(game, proposal, ["against"]),
    },
  },

  moves: {
    vote: {
      ...ballotPaper(CHOICES),
      awaits: (game) =>
        game
          .table("proposals")
          .where({ status: "open" })
          .flatMap((each) => yetToVote(game, each)),
      perform(game, { actor, proposal, choice }) {
        game.say(`${actor} votes ${choice} ${proposal}.`);
        proposal.ballots = [...proposal.ballots.filter(({ voter }) => voter !== actor), { voter: actor, choice }];
      },
    },
  },

  forbid: {
    vote(_, { proposal }) {
      if (proposal.status === "debate") return `Voting on ${proposal} has not opened: it is still being debated.`;
      if (proposal.status === "open") return false;
      return `Voting on ${proposal} is over: it is ${proposal.status}.`;
    },
  },
});
