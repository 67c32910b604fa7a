import { replaceJudge } from "../lib/bench.ts";
import { recount } from "../lib/counting.ts";
import { idling } from "../lib/idling.ts";
import { type Game, rule } from "../lib/nomic.ts";
import { pending } from "../lib/proposals.ts";

function passOverIdleMover(game: Game): void {
  const { turn, winners } = game.state;
  const someoneIsHere = game.players.some(({ idle }) => !idle);
  if (!turn?.idle || !someoneIsHere || winners.length > 0) return;
  for (const proposal of pending(game).filter(({ status }) => status === "debate")) proposal.status = "lapsed";
  if (pending(game).length === 0) game.later("pass-over", { player: turn });
}

export default rule({
  title: "Idle players",
  text: `
    A player who makes no move for {silence} is idle until they next make one. Nobody waits for
    an idle player's vote, consent or throw of the die. Their turns are passed over, and if they
    are Judge the next in line takes over.
  `,

  includes: [idling],

  answers: {
    excused: (_, { player }) => player.idle || undefined,
    absent: (_, { player }) => player.idle || undefined,
    skipped: (_, { player }) => player.idle || undefined,
  },

  after: {
    "go-idle"(game, { player }) {
      if (player === game.state.judge && game.state.winners.length === 0) replaceJudge(game);
      recount(game);
      // The recount may have repealed this rule.
      if (game.rule.inForce) passOverIdleMover(game);
    },
    "end-vote": passOverIdleMover,
    "players.idle": (game, { to }) => !to && passOverIdleMover(game),
    "any-move": (game, { actor }) => !actor.idle && passOverIdleMover(game),
  },
});
