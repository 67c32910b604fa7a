// Changing the rules by a vote that anyone can call at any time.
import { boolean, compareNumbers, row } from "nomic-hall/rule";
import { counting } from "../counting.ts";
import { takingEffect } from "../effect.ts";
import { proposingFreely } from "../procedure.ts";
import { clause, type Game, type Player, type Proposal } from "../talking.ts";
import { reaches, threshold, thresholdTooHigh } from "../threshold.ts";
import { casting } from "../voting.ts";

export const assembly = clause({
  includes: [proposingFreely, casting, counting, takingEffect],

  moves: {
    withdraw: {
      label: "Withdraw it",
      event: "a proposal is withdrawn",
      input: { proposal: row("proposals", { label: "Proposal", where: { status: ["debate", "open"] } }) },
      perform(game, { actor, proposal }) {
        game.say(`${actor} withdraws ${proposal}.`);
        game.do("lapse", { proposal });
      },
    },
  },

  forbid: {
    withdraw: [
      (_, { actor, proposal }) => actor !== proposal.author && "Only its author can withdraw a proposal.",
      (_, { proposal }) => !["debate", "open"].includes(proposal.status) && `It is too late to withdraw ${proposal}.`,
    ],
  },
});

/** So that a new rule can overrule the procedure without having to replace it. */
export const higherNumberPrevails = clause({
  answers: {
    precedence: (_, { first, second }) => (compareNumbers(first.number, second.number) > 0 ? first : second),
  },
});

/** Only open ballots are looked at, or the early end would give a secret one away. */
function isCertain(game: Game, { proposal }: { proposal: Proposal<Player> }): boolean {
  const votes = { for: 0, against: 0, unknown: 0 };
  for (const player of game.ask("voters", { proposal })) {
    const choice = proposal.ballots.find(({ voter }) => voter === player)?.choice;
    votes[choice ?? "unknown"] += game.ask("votes", { player, proposal });
  }
  const eligible = votes.for + votes.against + votes.unknown;
  const passesWith = (support: number): boolean =>
    game.ask("adopted", { proposal, tally: { for: support, against: eligible - support, eligible } });
  if (passesWith(votes.for) !== passesWith(votes.for + votes.unknown)) return false;
  // A quorum may still be lacking.
  return !passesWith(votes.for) || game.objections("adopt", { proposal }).length === 0;
}

const endingOnceCertain = clause({
  // As a question, so that the tallies which it tries out stay out of the history.
  questions: {
    certain: {
      phrase: "the result of {proposal} is certain",
      about: { proposal: row("proposals") },
      answer: boolean(),
      otherwise: isCertain,
    },
  },

  after: {
    "count-votes"(game, { proposal }) {
      if (proposal.status !== "open" || proposal.overdue) return;
      if (game.ask("certain", { proposal })) game.do("close-vote", { proposal });
    },
  },
});

/** The whole procedure, for a rule whose text shows {threshold}. */
export function assemblyNeeding(initial: string): ReturnType<typeof clause> {
  return clause({
    slots: { threshold: { ...threshold, initial } },
    includes: [assembly, endingOnceCertain, higherNumberPrevails],
    answers: { adopted: (_, { tally }, slots) => reaches(tally, slots.threshold) },
    forbid: { amend: thresholdTooHigh },
  });
}
