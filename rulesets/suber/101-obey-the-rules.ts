import { byHand } from "../lib/by-hand.ts";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Obey the rules",
  text: `
    Every player is bound, at every moment, by the rules then in force. A game
    opens with the starting rules in force: 101 to 116, and those in the 200s.

    What the hall does not apply, the players keep by hand. Anyone may do so, citing the rule,
    and anyone else may challenge it within {window}, which undoes it.
  `,

  includes: [byHand],

  forbid: {
    "look-back": () => "Things are done under the present rules, not earlier ones.",
  },
});
