import { boolean, choice, integer, list, optional, player, record, row } from "nomic-hall/rule";
import { rule } from "../lib/dynasty/court.ts";
import { ballotPaper, casting } from "../lib/voting.ts";

const CHOICES = ["for", "against", "deferential", "veto"] as const;
const SAYS = { for: "votes for", against: "votes against", deferential: "defers to the Emperor on", veto: "vetoes" };
const onBallot = { player: player(), proposal: row("proposals") };

export default rule({
  title: "Voting",
  text: `
    Each player has one vote on each proposal in the queue: for, against, or any other that the
    rules allow. A vote can be changed until the proposal is decided or killed.
  `,

  includes: [casting],
  tables: {
    proposals: { columns: { ballots: list(record({ voter: player(), choice: choice(CHOICES) }), { label: "Votes" }) } },
  },

  questions: {
    "ways-to-vote": { answer: list(choice(CHOICES)), otherwise: () => ["for", "against"] },
    killed: { phrase: "{proposal} is killed", about: { proposal: row("proposals") }, answer: boolean(false) },
    votes: { phrase: "the voting power of {player} on {proposal}", about: onBallot, answer: integer(1, { min: 0 }) },
    ballot: {
      phrase: "the ballot of {player} on {proposal}",
      about: onBallot,
      answer: optional(choice(CHOICES)),
      otherwise: (_, { player, proposal }) => proposal.ballots.find(({ voter }) => voter === player)?.choice ?? null,
    },
  },

  answers: {
    // So that nobody is waited for on a proposal that cannot pass.
    voters: (game, { proposal }) => (game.ask("killed", { proposal }) ? [] : undefined),
  },

  moves: {
    vote: {
      ...ballotPaper(CHOICES),
      perform(game, { actor, proposal, choice }) {
        game.say(`${actor} ${SAYS[choice]} ${proposal}.`);
        proposal.ballots = [...proposal.ballots.filter(({ voter }) => voter !== actor), { voter: actor, choice }];
      },
    },
  },

  forbid: {
    vote: [
      (game, { choice }) => !game.ask("ways-to-vote").includes(choice) && "No rule allows that vote.",
      (game, { proposal }) => game.ask("killed", { proposal }) && `No vote can now save ${proposal}.`,
    ],
  },
});
