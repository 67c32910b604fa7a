import { choice, optional, player } from "nomic-hall/rule";
import { type Player, rule } from "../lib/imperial/empire.ts";
import { offices, onlyTheEmperor } from "../lib/imperial/offices.ts";

export default rule({
  title: "Minimal Office Holders",
  text: `
    There is always an Imperial Emperor or Empress (TIE) and a Humble Scribe (THS), and one player
    may be both. The game opens with {emperor} as Emperor and {scribe} as Scribe.

    The Emperor may give either office to another player. If its holder leaves the game, it passes to the first player.
  `,

  slots: {
    emperor: optional(player({ label: "The first Emperor", empty: "the first player" })),
    scribe: optional(player({ label: "The first Scribe", empty: "the first player" })),
  },

  includes: [offices],

  moves: {
    appoint: {
      label: "Give an office to another player",
      aside: true,
      input: { office: choice(["scribe", "emperor"], { label: "Office" }), player: player({ label: "To" }) },
      perform(game, { actor, office, player }) {
        game.say(`${actor} makes ${player} the ${office === "emperor" ? "Emperor" : "Scribe"}.`);
        game.state[office] = player;
      },
    },
  },

  forbid: {
    appoint: [onlyTheEmperor, (_, { player }) => !player.playing && `${player} has left the game.`],
  },

  after: {
    start({ state, players: [first = null] }, _, { emperor, scribe }) {
      state.emperor = (emperor as Player) ?? first;
      state.scribe = (scribe as Player) ?? first;
    },
  },
});
