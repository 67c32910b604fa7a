import { boolean, duration, player } from "nomic-hall/rule";
import { replaceJudge } from "../lib/bench.ts";
import { recount } from "../lib/counting.ts";
import { type Game, type Player, rule } from "../lib/nomic.ts";
import { pending } from "../lib/proposals.ts";

function heardFrom(game: Game, player: Player, silence: number): void {
  player.idle = false;
  if (player.playing) game.schedule(game.now + silence, "go-idle", { player });
}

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

  slots: { silence: duration("7d", { label: "A player is idle after" }) },
  tables: { players: { columns: { idle: boolean(false, { label: "Idle" }) } } },

  moves: {
    wake: { label: "Say you are back", perform: (game, { actor }) => game.say(`${actor} is back.`) },
  },

  acts: {
    "go-idle": {
      input: { player: player() },
      perform(game, { player }) {
        player.idle = true;
        if (player === game.state.judge && game.state.winners.length === 0) replaceJudge(game);
        recount(game);
        // The recount may have repealed this rule.
        if (game.rule.inForce) passOverIdleMover(game);
      },
    },
  },

  answers: {
    excused: (_, { player }) => player.idle || undefined,
    absent: (_, { player }) => player.idle || undefined,
    skipped: (_, { player }) => player.idle || undefined,
  },

  forbid: { wake: (_, { actor }) => !actor.idle && "You are not idle." },

  after: {
    "come-into-force"(game, _, { silence }) {
      for (const player of game.players) heardFrom(game, player, silence);
    },
    join: (game, { player }, { silence }) => heardFrom(game, player, silence),
    leave: (game, { player }) => game.cancel("go-idle", { player }),
    "end-vote": passOverIdleMover,
    "any-move"(game, { actor }, { silence }) {
      heardFrom(game, actor, silence);
      passOverIdleMover(game);
    },
  },
});
