import { integer, type Spot } from "nomic-hall/rule";
import { type Direction, rule } from "../lib/imperial/empire.ts";
import { DIRECTIONS, ORIGIN, onward, same } from "../lib/imperial/holes.ts";
import { marbles } from "../lib/imperial/marbles.ts";
import { hueOf, rankOf, ranks } from "../lib/imperial/ranks.ts";

function paintAt(hole: Spot, { distance }: { distance: number }): Direction | undefined {
  return DIRECTIONS.find((colour) => same(onward(ORIGIN, colour, distance), hole));
}

export default rule({
  title: "Paint Chips",
  text: `
    In each direction, the hole {distance} steps from the origin is painted in that direction's colour.

    A marble that arrives there, even if it was pushed or is only passing, takes that colour if it
    is the one just above or just below its own. That wears off any buffing.
  `,

  slots: { distance: integer(5, { label: "Steps from the origin", min: 1, max: 1_000 }) },

  includes: [marbles, ranks],

  answers: { vista: (_, { hole }, slots) => paintAt(hole, slots) !== undefined || undefined },

  after: {
    "players.at"(game, { row: marble, to }, slots) {
      const paint = paintAt(to, slots);
      if (!paint || Math.abs(rankOf(paint) - rankOf(marble.colour)) !== 1) return;
      game.sayAt(to, `${marble}'s marble rolls into the ${paint} paint.`);
      marble.colour = paint;
      // Another rule may have kept the paint from sticking.
      if (marble.colour !== paint || !marble.buffed) return;
      game.say(`The paint spoils ${marble}'s buffing.`);
      marble.buffed = false;
    },
  },

  boards: {
    holes: {
      draw: (_, __, { distance }) =>
        DIRECTIONS.map((colour) => ({
          at: onward(ORIGIN, colour, distance),
          shape: "tile",
          colour: hueOf(colour),
          caption: colour,
          label: `${colour} paint`,
        })),
    },
  },
});
