import { boolean, integer, player, text } from "nomic-hall/rule";
import { isSameStation } from "../lib/crescent/stations.ts";
import { rule, unsettledCitations } from "../lib/crescent/underground.ts";
import { victory } from "../lib/victory.ts";

export default rule({
  title: "Winning",
  text: `
    The player who names {terminus} wins. It cannot be named until the journey has {opening}
    stations, nor while a citation is unsettled. After a win, play goes on if everyone agrees.
  `,

  slots: {
    terminus: text("Mornington Crescent", { label: "The last station", max: 60 }),
    opening: integer(6, { label: "Stations before it", min: 0 }),
  },
  includes: [victory],

  questions: {
    "ends-the-game": {
      phrase: "{station} is the winning station",
      about: { station: text() },
      answer: boolean(),
      otherwise: (_, { station }, { terminus }) => isSameStation(station, terminus),
    },
  },

  acts: {
    arrive: {
      event: "a player reaches the winning station",
      input: { player: player() },
      perform: (game, { player }) => game.do("win", { players: [player] }),
    },
  },

  forbid: {
    "name-station"(game, { station }, { opening }) {
      if (!game.ask("ends-the-game", { station })) return false;
      const { length } = game.state.journey;
      if (length < opening) return `It is too soon. The journey needs ${opening} stations first, and has ${length}.`;
      return unsettledCitations(game).length > 0 && "Nobody can win while a citation is unsettled.";
    },
  },

  after: {
    "name-station": (game, { actor, station }) =>
      game.ask("ends-the-game", { station }) && game.do("arrive", { player: actor }),
  },
});
