// Adding up the votes, and declaring the result. Each game says for itself when that happens.
import { boolean, integer, list, optional, player, row } from "nomic-hall/rule";
import { declaring, tally } from "../declaring.ts";
import { takingEffect } from "../effect.ts";
import { clause, type Game, type Proposal, type Tally } from "../timed-votes.ts";

const onProposal = { proposal: row("proposals") };

export function inFigures(votes: Tally): string {
  return `${votes.for} for and ${votes.against} against`;
}

/** `openOnly` is for a running count, since a ballot that some rule supplies may be secret. */
function addUp(game: Game, { proposal, openOnly }: { proposal: Proposal; openOnly?: boolean }): Tally {
  const sum = { for: 0, against: 0, eligible: 0 };
  for (const player of game.ask("voters", { proposal })) {
    const votes = game.ask("votes", { player, proposal }) ?? 1;
    const isSeen = !openOnly || proposal.ballots.some(({ voter }) => voter === player);
    const ballot = isSeen && game.ask("ballot", { player, proposal });
    if (ballot === "for" || ballot === "against") sum[ballot] += votes;
    sum.eligible += votes;
  }
  return sum;
}

export const results = clause({
  includes: [declaring, takingEffect],
  slots: { first: integer(201, { label: "First new rule's number", min: 0 }) },
  fields: { lastRule: integer(0) },

  questions: {
    "next-rule": {
      answer: integer(),
      otherwise({ rules, state }, _, { first }) {
        let number = Math.max(first, state.lastRule + 1);
        while (rules.some((each) => each.number === String(number))) number += 1;
        return number;
      },
    },
    voters: {
      phrase: "the voters on {proposal}",
      about: onProposal,
      answer: list(player()),
      otherwise: (game) => game.players,
    },
    tally: { about: { ...onProposal, openOnly: optional(boolean()) }, answer: tally, otherwise: addUp },
    adopted: {
      phrase: "{proposal} has enough votes",
      about: { ...onProposal, tally },
      answer: boolean(),
      otherwise: (_, about) => about.tally.for > about.tally.against,
    },
  },

  answers: {
    immediate: () => true,
    "rule-number": (game, { rule }) => (rule ? undefined : String(game.ask("next-rule"))),
  },

  acts: {
    "close-vote": {
      event: "voting closes on a proposal",
      effect: "voting closes on {proposal}",
      input: onProposal,
      perform(_, { proposal }) {
        if (proposal.status === "open") proposal.overdue = true;
      },
    },
  },

  after: {
    "proposals.tally"(_, { row: proposal, to }) {
      proposal.count = to && `${inFigures(to)}.`;
    },
    enact({ state }, { number }) {
      if (Number.isSafeInteger(Number(number))) state.lastRule = Math.max(state.lastRule, Number(number));
    },
  },
});
