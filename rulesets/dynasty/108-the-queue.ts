import { duration, integer, optional, row, time } from "nomic-hall/rule";
import { type Game, type Proposal, rule } from "../lib/dynasty/court.ts";
import { queue } from "../lib/dynasty/standing.ts";
import { hasEnough, isHopeless, whatItNeeds } from "../lib/dynasty/timing.ts";
import { results } from "../lib/timed-votes/results.ts";

function isLate(game: Game, { made, overdue }: Proposal, late: number): boolean {
  return overdue || game.now >= made + late;
}

function countOldest(game: Game): void {
  const [proposal] = queue(game);
  if (proposal && game.objections("count-votes", { proposal }).length === 0) game.do("count-votes", { proposal });
}

export default rule({
  title: "The queue",
  text: `
    Only the oldest proposal in the queue can be decided.

    It is adopted once it is {early} old, if a quorum is for it. It is also adopted once it is
    {late} old, if it has at least {fewest} votes and more for it than against.

    It is defeated if it has been killed, if so many are against it that a quorum for it is
    impossible, or if it is {late} old and cannot be adopted.

    An adopted proposal takes effect at once. New rules are numbered from {first}, and no number is
    used twice.
  `,

  slots: {
    early: duration("12h", { label: "A quorum adopts it after" }),
    late: duration("48h", { label: "A majority adopts it after" }),
    fewest: integer(2, { label: "Fewest votes for a majority", min: 1 }),
  },
  includes: [results],
  tables: { proposals: { columns: { due: optional(time({ label: "To be decided", fixed: true })) } } },

  answers: {
    adopted: (game, { proposal, tally }, timing) => hasEnough(game, tally, isLate(game, proposal, timing.late), timing),
  },

  acts: {
    "count-votes": {
      event: "the votes on a proposal are counted",
      effect: "the votes on {proposal} are counted if they are all in",
      input: { proposal: row("proposals") },
      perform(game, { proposal }, { early, late }) {
        if (proposal !== queue(game)[0]) return;
        const tally = game.ask("tally", { proposal });
        const isKilled = game.ask("killed", { proposal });
        const isEnough = !isKilled && game.ask("adopted", { proposal, tally });
        const isLost = isKilled || (!isEnough && isHopeless(game, tally));
        const due = proposal.made + (isEnough ? Math.min(early, late) : late);
        if (game.now < due && !isLost && !proposal.overdue) {
          proposal.due = due;
          game.schedule(due, "count-votes", { proposal });
          return;
        }
        if (!isKilled) proposal.tally = tally;
        game.do("declare", { proposal, result: isEnough ? "adopted" : "defeated" });
      },
    },
  },

  explains: {
    proposals(game, proposal, timing) {
      if (proposal.status !== "open") return false;
      const [oldest] = queue(game);
      const standing = game.ask("killed", { proposal })
        ? "It has been killed, and will be defeated."
        : whatItNeeds(game, game.ask("tally", { proposal, openOnly: true }), timing);
      return proposal === oldest ? standing : `${standing} It waits in the queue behind ${oldest}.`;
    },
  },

  after: {
    proposed: countOldest,
    "at-rest": countOldest,
    "proposals.status"(game, { row: proposal, to }) {
      if (to === "open") return;
      proposal.due = null;
      game.cancel("count-votes", { proposal });
      const [next] = queue(game);
      if (next && game.objections("count-votes", { proposal: next }).length === 0)
        game.later("count-votes", { proposal: next });
    },
  },
});
