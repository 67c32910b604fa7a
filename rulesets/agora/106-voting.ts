import { choice, list, optional, player, record, row } from "nomic-hall/rule";
import { rule } from "../lib/agora/agora.ts";
import { ballotPaper, casting } from "../lib/voting.ts";

const CHOICES = ["for", "against", "present"] as const;

export default rule({
  title: "Voting",
  text: `
    Each player may cast one ballot on a proposal: for, against or present. Present takes no side,
    but counts towards quorum. A ballot can be changed until voting closes, and counts only if its
    voter is still playing then.
  `,

  includes: [casting],
  tables: {
    proposals: { columns: { ballots: list(record({ voter: player(), choice: choice(CHOICES) }), { label: "Votes" }) } },
  },

  questions: {
    ballot: {
      phrase: "the ballot of {player} on {proposal}",
      about: { player: player(), proposal: row("proposals") },
      answer: optional(choice(CHOICES)),
      otherwise: (_, { player, proposal }) => proposal.ballots.find(({ voter }) => voter === player)?.choice ?? null,
    },
  },

  answers: {
    "have-voted": (game, { proposal }) => game.players.filter((player) => game.ask("ballot", { player, proposal })),
  },

  moves: {
    vote: {
      ...ballotPaper(CHOICES),
      perform(game, { actor, proposal, choice }) {
        game.say(`${actor} votes ${choice === "present" ? "present on" : choice} ${proposal}.`);
        proposal.ballots = [...proposal.ballots.filter(({ voter }) => voter !== actor), { voter: actor, choice }];
      },
    },
  },

  forbid: {
    vote: (_, { proposal }) => proposal.status === "open" && proposal.overdue && `Voting on ${proposal} has closed.`,
  },
});
