import { integer, type Spot } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { ORIGIN, STEPS } from "../lib/imperial/holes.ts";
import { marbles, vacantNear } from "../lib/imperial/marbles.ts";

type Wall = { line: number };

function meetsWall({ from, hole }: { from: Spot; hole: Spot }, { line }: Wall): boolean {
  return hole[0] === line || (from[0] - line) * (hole[0] - line) < 0;
}

function isOutOfBounds([x]: Spot, { line }: Wall): string | false {
  return x >= line && `That is ${x === line ? "in" : "beyond"} the Great Wall.`;
}

export default rule({
  title: "The Great Wall",
  text: `
    The Great Wall fills every hole whose x is {line}. Beyond it, REDward, are the Mongol Hordes.
    No marble enters or crosses the Wall, and nothing is built in it or beyond. A marble's own move stops short of it.

    A marble that is shoved into it is concussed. It loses its coatings, and comes round in a
    vacant hole as near the origin as there is, picked at random.
  `,

  slots: { line: integer(6, { label: "The Wall's x", min: 1, max: 1_000 }) },

  includes: [marbles],

  forbid: {
    enter: (_, entry, wall) =>
      !entry.pushed && meetsWall(entry, wall) && `${entry.marble}'s marble stops at the Great Wall.`,
    place: (_, { hole }, wall) => isOutOfBounds(hole, wall),
    build: (_, { at }, wall) => isOutOfBounds(at, wall),
    "place-obstacle": (_, { at }, wall) => isOutOfBounds(at, wall),
  },

  replace: {
    enter: {
      when: (_, entry, wall) => meetsWall(entry, wall),
      with(game, { marble, hole }) {
        game.sayAt(hole, `${marble}'s marble crashes into the Great Wall, and is concussed.`);
        marble.coatings = [];
        game.do("place", { marble, hole: vacantNear(game, marble, ORIGIN) });
      },
    },
  },

  boards: {
    holes: {
      draw: (_, __, { line }) => ({
        at: [line, 0],
        along: STEPS.ORANGE,
        shape: "tile",
        colour: "black",
        text: "▦",
        label: "The Great Wall",
      }),
    },
  },
});
