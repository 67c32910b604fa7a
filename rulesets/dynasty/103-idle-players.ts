import { rule } from "../lib/dynasty/court.ts";
import { idling } from "../lib/idling.ts";

export default rule({
  title: "Idle players",
  text: `
    A player who makes no move for {silence} is idle until they make one. Everyone else is active.
    Only the votes of active players count.
  `,

  includes: [idling],

  answers: { voters: (_, __, ___, below) => below().filter(({ idle }) => !idle) },

  forbid: {
    "set-by-hand": (_, { correction: { table, field } }) =>
      table === "players" && field === "idle" && "Only silence makes a player idle.",
  },
});
