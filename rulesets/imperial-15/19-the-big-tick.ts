import { integer } from "nomic-hall/rule";
import { type Game, rule } from "../lib/imperial/empire.ts";

/** The tick passes once everything else in the move is over. */
const takeATick = (game: Game): void => game.later("tick");

export default rule({
  title: "The Big tick",
  text: `
    Time is measured in ticks, and in nothing else. One passes with each proposal decided (any move
    that comes with it included), each Point of Order answered and each stand-alone move of a marble.
  `,

  fields: { tick: integer(0, { label: "Tick", fixed: true, announce: "It is tick {value}." }) },
  boards: { holes: { clock: "tick" } },

  acts: {
    tick: {
      event: "a tick passes",
      perform({ state }) {
        state.tick += 1;
      },
    },
  },

  after: { decide: takeATick, "answer-point": takeATick, "set-out": takeATick },
});
