import { forfeiting } from "../lib/forfeit.ts";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "The right to forfeit",
  text: `
    Instead of playing on or taking a penalty, a player can always forfeit. No penalty may be
    worse than losing the game, and whoever faces one is the judge of that.
  `,

  includes: [forfeiting],
});
