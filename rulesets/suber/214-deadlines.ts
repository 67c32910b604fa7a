import { duration, optional, time } from "nomic-hall/rule";
import { consentsLacking } from "../lib/bench.ts";
import { type Game, rule } from "../lib/nomic.ts";
import { pending } from "../lib/proposals.ts";

function restartClock(game: Game, _: unknown, { limit }: { limit: number }): void {
  game.state.deadline = game.now + limit;
  game.schedule(game.now + limit, "time-out");
}

function moveThingsOn(game: Game): void {
  const { turn, judge, consenting } = game.state;
  const proposals = pending(game);
  const silent = game.players.filter((player) => player !== turn && !consenting.includes(player));
  for (const proposal of proposals) {
    if (proposal.status === "debate") game.do("call-vote", { actor: judge ?? proposal.author, proposal });
    else game.do("close-vote", { proposal });
  }
  if (proposals.length > 0 || !turn) return;
  if (consentsLacking(game, turn) > 0) for (const actor of silent) game.do("consent", { actor });
  else game.do("pass-over", { player: turn });
}

export default rule({
  title: "Deadlines",
  text: `
    Each stage of a turn may last {limit}. When that time is up, a player who has not proposed
    or not thrown the die loses the rest of the turn, a debate ends, or a vote is decided by the
    ballots already cast. If the next turn is waiting for consent, silence gives it.
  `,

  slots: { limit: duration("48h", { label: "Time allowed" }) },
  fields: { deadline: optional(time({ label: "Deadline" })) },

  acts: {
    "time-out": {
      perform(game, _, slots) {
        if (game.state.winners.length > 0 || game.players.length === 0) return;
        game.say("Time is up.");
        // The clock comes first, because the vote that now ends may change or repeal this rule.
        restartClock(game, _, slots);
        moveThingsOn(game);
      },
    },
  },

  forbid: {
    vote: (_, { proposal }) =>
      proposal.overdue && proposal.status !== "open" && `The deadline for voting on ${proposal} has passed.`,
  },

  after: {
    "come-into-force": restartClock,
    "game.turn": restartClock,
    "game.winners": restartClock,
    propose: restartClock,
    "call-vote": restartClock,
    "order-debate": restartClock,
    "end-vote": restartClock,
  },
});
