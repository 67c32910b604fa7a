// Casting ballots, and counting them.
import { boolean, choice, integer, list, optional, player, record, row, text } from "nomic-hall/rule";
import { clause, type Game, type Proposal, type Tally } from "./nomic.ts";
import { progressOf, yetToVote } from "./progress.ts";
import { pending } from "./proposals.ts";

const CHOICES = ["for", "against"] as const;
const onProposal = { proposal: row("proposals") };
const tally = record({ for: integer(), against: integer(), eligible: integer() });

export function isUnanimous(tally: Tally): boolean {
  return tally.for > 0 && tally.for === tally.eligible;
}

export const casting = clause({
  tables: {
    proposals: { columns: { ballots: list(record({ voter: player(), choice: choice(CHOICES) }), { label: "Votes" }) } },
  },

  moves: {
    vote: {
      label: "Vote",
      assent: { choice: "for" },
      input: {
        proposal: row("proposals", { label: "Proposal", where: { status: ["open"] } }),
        choice: choice(CHOICES, { label: "Your vote" }),
      },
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

/** Null while a voter has yet to vote. The ballot of someone who has left is kept, but not counted. */
function tallyOf(game: Game, proposal: Proposal): Tally | null {
  const voters = game.ask("voters", { proposal });
  const ballots = proposal.ballots.filter(({ voter }) => voters.includes(voter));
  if (ballots.length < voters.length) return null;
  const tally = { for: 0, against: 0, eligible: 0 };
  for (const { voter, choice } of ballots) {
    const votes = game.ask("votes", { player: voter, proposal });
    tally[choice] += votes;
    tally.eligible += votes;
  }
  return tally;
}

/** For when the voters may have changed. */
export function recount(game: Game): void {
  for (const proposal of pending(game)) game.do("count-votes", { proposal });
}

export const counting = clause({
  tables: { proposals: { columns: { tally: optional(tally), count: optional(text({ label: "The count" })) } } },

  questions: {
    voters: { about: onProposal, answer: list(player()), otherwise: (game) => game.players },
    votes: { about: { ...onProposal, player: player() }, answer: integer(1, { min: 0 }) },
    // With no rule left to say what it takes, it takes everyone.
    adopted: {
      label: "Enough votes to adopt it:",
      about: { ...onProposal, tally },
      answer: boolean(),
      otherwise: (_, about) => isUnanimous(about.tally),
    },
    immediate: { about: onProposal, answer: boolean(false) },
  },

  acts: {
    "count-votes": {
      input: onProposal,
      // The order matters. Whatever follows "adopt" or "defeat" does so before the rules change,
      // and whatever follows "end-vote" does so after.
      perform(game, { proposal }) {
        const tally = proposal.status === "open" ? tallyOf(game, proposal) : null;
        if (!tally) return;
        const judgedBy = game.authority("adopted", { proposal, tally });
        proposal.tally = tally;
        proposal.count = `${tally.for} for and ${tally.against} against${judgedBy ? `, weighed under ${judgedBy}` : ""}.`;
        const adopted = game.ask("adopted", { proposal, tally }) && game.do("adopt", { proposal });
        if (!adopted) game.do("defeat", { proposal });
        else if (game.ask("immediate", { proposal })) game.do("take-effect", { proposal });
        else game.later("take-effect", { proposal });
        game.do("end-vote", { proposal });
      },
    },
    adopt: { input: onProposal, perform: (game, { proposal }) => decide(game, proposal, "adopted") },
    defeat: { input: onProposal, perform: (game, { proposal }) => decide(game, proposal, "defeated") },
    "end-vote": { input: onProposal },
  },

  explains: { proposals: (game, proposal) => proposal.status === "open" && progressOf(game, proposal) },

  after: {
    vote: (game, { proposal }) => game.do("count-votes", { proposal }),

    leave(game, { player }) {
      for (const proposal of pending(game).filter(({ author }) => author === player)) {
        proposal.status = "lapsed";
        game.say(`With its author gone, ${proposal} lapses.`);
      }
      recount(game);
    },
  },
});

function decide(game: Game, proposal: Proposal, status: "adopted" | "defeated"): void {
  const { number, tally } = proposal;
  proposal.status = status;
  game.say(`Proposal ${number} is ${status}${tally ? `, with ${tally.for} for and ${tally.against} against` : ""}.`);
}
