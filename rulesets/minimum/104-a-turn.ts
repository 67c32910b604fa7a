import { rule } from "../lib/nomic.ts";
import { oneProposalATurn } from "../lib/one-proposal.ts";
import { proposing, takingEffect } from "../lib/proposals.ts";
import { casting, counting } from "../lib/voting.ts";

export default rule({
  title: "What a turn is",
  text: "In a turn, a player proposes a single rule change, and everyone votes for or against it.",

  // Rules 102, 105 and 106 include their share of these too, so that no one repeal ends the game.
  includes: [proposing, oneProposalATurn, casting, counting, takingEffect],
});
