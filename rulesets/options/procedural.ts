import { rule } from "../lib/nomic.ts";
import { winners } from "../lib/victory.ts";

export default rule({
  title: "Winning by paradox",
  text: "A player wins whose move raises a question that the rules cannot settle, because it depends on its own answer.",

  includes: [winners],

  after: {
    paradox: (game) => game.actor?.playing && game.do("win", { players: [game.actor] }),
  },
});
