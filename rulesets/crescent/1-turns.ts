import { integer } from "nomic-hall/rule";
import { rule } from "../lib/crescent/underground.ts";
import { outOfTurn, rota } from "../lib/talking/rota.ts";

export default rule({
  title: "Turns",
  text: "Play needs at least {fewest} players, and goes round in seating order. Naming a station is a whole turn.",

  slots: { fewest: integer(2, { label: "Players needed", min: 1 }) },
  includes: [rota],

  forbid: {
    "name-station": [
      outOfTurn,
      ({ players }, _, { fewest }) => players.length < fewest && `Play needs ${fewest} players, so invite someone.`,
    ],
  },

  after: {
    "name-station": (game, { actor }) => game.later("end-turn", { player: actor }),

    "at-rest"({ state, players }, _, { fewest }) {
      if (!state.turn && players.length >= fewest) state.turn = players[0] ?? null;
    },
  },
});
