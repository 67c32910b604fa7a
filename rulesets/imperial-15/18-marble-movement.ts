import { rule } from "../lib/imperial/empire.ts";
import { DIRECTIONS, inWords, STEPS } from "../lib/imperial/holes.ts";
import { hueOf } from "../lib/imperial/ranks.ts";

export default rule({
  title: "Marble Movement",
  text: `
    The six directions are named for the colours, going clockwise: RED is (1, 0), ORANGE (0, 1),
    YELLOW (-1, 1), GREEN (-1, 0), BLUE (0, -1) and INDIGO (1, -1).

    Some say that VIOLET points straight up out of the board. No marble has ever gone that way.
  `,

  boards: {
    holes: {
      draw: () =>
        DIRECTIONS.map((direction) => ({
          shape: "compass",
          facing: STEPS[direction],
          colour: hueOf(direction),
          caption: direction,
          label: `${direction} is a step of ${inWords(STEPS[direction])}`,
        })),
    },
  },

  forbid: {
    move: (_, { direction }) => direction === "VIOLET" && "VIOLET is only a fable. No marble can go that way.",
  },
});
