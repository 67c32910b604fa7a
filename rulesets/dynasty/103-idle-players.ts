import { boolean, duration, player } from "nomic-hall/rule";
import { type Game, type Player, rule } from "../lib/dynasty/court.ts";
import { activePlayers } from "../lib/dynasty/standing.ts";

function heardFrom(game: Game, player: Player, silence: number): void {
  player.idle = false;
  if (player.playing) game.schedule(game.now + silence, "go-idle", { player });
}

export default rule({
  title: "Idle players",
  text: `
    A player who makes no move for {silence} is idle until they make one. Everyone else is active.
    Only the votes of active players count.
  `,

  slots: { silence: duration("7d", { label: "A player is idle after" }) },
  tables: { players: { columns: { idle: boolean(false, { label: "Idle" }) } } },

  moves: {
    wake: { label: "Say you are back", perform: (game, { actor }) => game.say(`${actor} is back.`) },
  },

  acts: {
    "go-idle": {
      input: { player: player() },
      perform(_, { player }) {
        player.idle = true;
      },
    },
  },

  answers: { voters: (_, __, ___, below) => below().filter(({ idle }) => !idle) },

  forbid: {
    wake: (_, { actor }) => !actor.idle && "You are not idle.",
    "set-by-hand": (_, { correction: { table, field } }) =>
      table === "players" && field === "idle" && "Only silence makes a player idle.",
  },

  after: {
    "come-into-force"(game, _, { silence }) {
      for (const player of activePlayers(game)) heardFrom(game, player, silence);
    },
    join: (game, { player }, { silence }) => heardFrom(game, player, silence),
    leave: (game, { player }) => game.cancel("go-idle", { player }),
    "any-move": (game, { actor }, { silence }) => heardFrom(game, actor, silence),
  },
});
