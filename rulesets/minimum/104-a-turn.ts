import { rule } from "../lib/nomic.ts";
import { oneProposalATurn } from "../lib/one-proposal.ts";
import { proposing, takingEffect } from "../lib/proposals.ts";
import { casting, counting } from "../lib/voting.ts";

export default rule({
  title: "What a turn is",
  text: "In a turn, a player proposes a single rule change, and everyone votes for or against it.",

  includes: [proposing, oneProposalATurn, casting, counting, takingEffect],
});
