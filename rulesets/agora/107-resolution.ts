import { duration, optional, row, time } from "nomic-hall/rule";
import { type Game, type Proposal, rule } from "../lib/agora/agora.ts";
import { openProposals } from "../lib/agora/proposals.ts";
import { inFigures, results } from "../lib/timed-votes/results.ts";

function startClock(game: Game, proposal: Proposal, period: number): void {
  proposal.closes ??= game.now + period;
  game.schedule(proposal.closes, "close-vote", { proposal });
}

export default rule({
  title: "Resolution",
  text: `
    Voting on a proposal lasts {period}, however soon everyone votes. The votes are then counted,
    and an adopted proposal takes effect at once.

    New rules are numbered from {first}, and no number is used twice.
  `,

  slots: { period: duration("7d", { label: "Voting lasts" }) },
  includes: [results],
  tables: { proposals: { columns: { closes: optional(time({ label: "Voting closes", fixed: true })) } } },

  acts: {
    "count-votes": {
      event: "the votes on a proposal are counted",
      effect: "the votes on {proposal} are counted if they are all in",
      input: { proposal: row("proposals") },
      perform(game, { proposal }) {
        if (proposal.status !== "open" || !proposal.overdue) return;
        const tally = game.ask("tally", { proposal });
        proposal.tally = tally;
        game.do("declare", { proposal, result: game.ask("adopted", { proposal, tally }) ? "adopted" : "defeated" });
      },
    },
  },

  explains: {
    proposals(game, proposal) {
      if (proposal.status !== "open" || proposal.ballots.length === 0) return false;
      return `Counting each voter's strength, it has ${inFigures(game.ask("tally", { proposal, openOnly: true }))} so far.`;
    },
  },

  after: {
    proposed: (game, { proposal }, { period }) => startClock(game, proposal, period),
    "come-into-force"(game, _, { period }) {
      for (const proposal of openProposals(game)) startClock(game, proposal, period);
    },
    "close-vote": (game, { proposal }) => game.do("count-votes", { proposal }),
    "proposals.status"(game, { row: proposal, to }) {
      if (to === "open") return;
      proposal.closes = null;
      game.cancel("close-vote", { proposal });
    },
    // Another rule may have held up a count.
    "at-rest"(game) {
      for (const proposal of openProposals(game).filter(({ overdue }) => overdue))
        if (game.objections("count-votes", { proposal }).length === 0) game.do("count-votes", { proposal });
    },
  },
});
