import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Obey the rules",
  text: `
    Every player is bound, at every moment, by the rules as they then read. A game
    opens with the starting rules in force: 101 to 116, and those in the 200s.
  `,

  forbid: {
    "look-back": () => "Things are done under the rules as they read now, not as they once did.",
  },
});
