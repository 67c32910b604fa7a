import { rule } from "nomic-hall/rule";
import { refereeing } from "../lib/concealing.ts";
import { votingOnChanges } from "../lib/procedure.ts";

export default rule({
  title: "Changing the open rules",
  text: `
    In their turn, a player may propose a change to the open rules, and the vote on it ends that turn. It
    is adopted if most players vote for it, the referee among that number.
  `,

  includes: [votingOnChanges, refereeing],

  answers: {
    // An adopted rule can read the hidden ones, so the referee's word is needed.
    adopted: (game, { proposal, tally }) =>
      2 * tally.for > tally.eligible &&
      (!game.state.referee?.playing || game.ask("ballot", { proposal, player: game.state.referee }) === "for"),
  },
});
