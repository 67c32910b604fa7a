import { buildingAt } from "../lib/imperial/buildings.ts";
import { rule } from "../lib/imperial/empire.ts";
import { inWords, same } from "../lib/imperial/holes.ts";

export default rule({
  title: "Geographical Names Act",
  text: `
    A hole is a Vista, an Obstacle or neither, and never both. Marbles may stay in a Vista, but are
    thrown straight out of an Obstacle.

    Every building is a Vista, as are the starting hole and the painted holes. The holes of the Great Wall are Obstacles.
  `,

  answers: { vista: (game, { hole }) => buildingAt(game, hole) !== undefined || undefined },

  forbid: {
    "place-obstacle": (game, { at }) => game.ask("vista", { hole: at }) && `The hole at ${inWords(at)} is a Vista.`,
    build: ({ state }, { at }) =>
      state.obstacles.some((obstacle) => same(obstacle.at, at)) && `The hole at ${inWords(at)} is an Obstacle.`,
  },
});
