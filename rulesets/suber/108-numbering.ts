import { integer } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Numbering",
  text: `
    Proposals are numbered one after another from {first}, win or lose. One that is not
    properly made gets no number.

    A rule takes the number of the proposal that enacted it, or that last amended or
    transmuted it.
  `,

  slots: { first: integer(301, { label: "First proposal's number", min: 0 }) },

  answers: {
    "proposal-number": (game, _, { first }) => first + game.state.proposalsMade,
    "rule-number": (_, { proposal }) => String(proposal.number),
  },
});
