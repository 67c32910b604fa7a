// Counting the votes, and declaring the result.
import { boolean, integer, list, optional, player, row, ruleRef } from "nomic-hall/rule";
import { declaring, tally } from "./declaring.ts";
import { clause, type Game, type Player, type Proposal, type Rule, type Tally } from "./nomic.ts";
import { ballotOf, hasVoted, progressOf, yetToVote } from "./progress.ts";
import { pending } from "./proposals.ts";

const onProposal = { proposal: row("proposals") };

export function isUnanimous(tally: Tally): boolean {
  return tally.for > 0 && tally.for === tally.eligible;
}

/** Everyone, but for those who have not voted and need not. */
export function unexcused(game: Game, proposal: Proposal): Player[] {
  return game.players.filter(
    (player) => !game.ask("excused", { player, proposal }) || hasVoted(game, proposal, player),
  );
}

/** Null while a voter has yet to vote. The ballot of someone who has left is kept, but not counted. */
function tallyOf(game: Game, proposal: Proposal): Tally | null {
  const voters = game.ask("voters", { proposal });
  if (!voters.every((voter) => hasVoted(game, proposal, voter))) return null;
  const tally = { for: 0, against: 0, eligible: 0 };
  for (const player of voters) {
    const votes = game.ask("votes", { player, proposal });
    tally[ballotOf(game, proposal, player) ?? "against"] += votes;
    tally.eligible += votes;
  }
  return tally;
}

/** The rule that used to say how many votes it takes, if it is still law but has lost its code. */
function keptByPlayers({ state: { countedUnder } }: Game): Rule | null {
  return countedUnder?.inForce && !countedUnder.automatic ? countedUnder : null;
}

/** The hall does not guess what that rule would make of a split vote. */
function isLeftToPlayers(game: Game, proposal: Proposal, tally: Tally): boolean {
  if (!keptByPlayers(game) || isUnanimous(tally) || tally.for === 0) return false;
  return game.authority("adopted", { proposal, tally }) === null && game.provider("declare-result") !== null;
}

/** For when the voters may have changed. */
export function recount(game: Game): void {
  for (const proposal of pending(game)) game.do("count-votes", { proposal });
}

export const counting = clause({
  includes: [declaring],
  fields: { countedUnder: optional(ruleRef()) },

  questions: {
    voters: {
      phrase: "the voters on {proposal}",
      about: onProposal,
      answer: list(player()),
      otherwise: (game, { proposal }) => unexcused(game, proposal),
    },
    excused: {
      phrase: "{player} is excused from voting on {proposal}",
      about: { player: player(), ...onProposal },
      answer: boolean(),
      otherwise: (_, { proposal }) => proposal.overdue,
    },
    votes: {
      phrase: "the voting power of {player} on {proposal}",
      about: { ...onProposal, player: player() },
      answer: integer(1, { min: 0 }),
    },
    // With no rule left to say what it takes, it takes everyone.
    adopted: {
      label: "Enough votes to adopt it:",
      phrase: "{proposal} has enough votes",
      about: { ...onProposal, tally },
      answer: boolean(),
      otherwise: (_, about) => isUnanimous(about.tally),
    },
  },

  acts: {
    "close-vote": {
      event: "voting closes early on a proposal",
      effect: "voting closes on {proposal}",
      input: onProposal,
      perform(game, { proposal }) {
        if (proposal.status !== "open") return;
        proposal.overdue = true;
        game.do("count-votes", { proposal });
        const [waiting, rule] = [yetToVote(game, proposal), game.authority("voters", { proposal })];
        if (proposal.status === "open" && waiting.length > 0 && rule)
          game.say(`Voting on ${proposal} would close, but under ${rule} it still waits for ${waiting.join(", ")}.`);
      },
    },

    "count-votes": {
      event: "the votes on a proposal are counted",
      effect: "the votes on {proposal} are counted if they are all in",
      input: onProposal,
      perform(game, { proposal }) {
        const tally = proposal.status === "open" ? tallyOf(game, proposal) : null;
        if (!tally) return;
        const judgedBy = game.authority("adopted", { proposal, tally });
        proposal.tally = tally;
        proposal.count = `${tally.for} for and ${tally.against} against${judgedBy ? `, weighed under ${judgedBy}` : ""}.`;
        if (isLeftToPlayers(game, proposal, tally)) {
          game.say(
            `The players keep ${game.state.countedUnder}, so any player is to declare the result of ${proposal}.`,
          );
          return;
        }
        if (judgedBy && !keptByPlayers(game)) game.state.countedUnder = judgedBy;
        game.do("declare", { proposal, result: game.ask("adopted", { proposal, tally }) ? "adopted" : "defeated" });
      },
    },
  },

  explains: {
    proposals(game, proposal) {
      if (proposal.status !== "open") return false;
      return proposal.tally ? "The votes are in, and a player is to declare the result." : progressOf(game, proposal);
    },
  },

  after: {
    "play-resumes": recount,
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
