// Noticing who has gone quiet. What follows from it is for each game to say.
import { boolean, duration, player } from "nomic-hall/rule";
import { clause, type Game, type Player } from "./nomic.ts";

function heardFrom(game: Game, player: Player, silence: number): void {
  player.idle = false;
  if (player.playing) game.schedule(game.now + silence, "go-idle", { player });
}

export const idling = clause({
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

  forbid: { wake: (_, { actor }) => !actor.idle && "You are not idle." },

  after: {
    "come-into-force"(game, _, { silence }) {
      for (const player of game.players) heardFrom(game, player, silence);
    },
    join: (game, { player }, { silence }) => heardFrom(game, player, silence),
    leave: (game, { player }) => game.cancel("go-idle", { player }),
    "any-move": (game, { actor }, { silence }) => heardFrom(game, actor, silence),
  },
});
