import { boolean } from "nomic-hall/rule";
import { rule } from "../lib/dynasty/court.ts";

export default rule({
  title: "The veto",
  text: "The Emperor may veto a proposal, which kills it. That cannot be taken back.",

  tables: { proposals: { columns: { vetoed: boolean(false, { phrase: "vetoed", fixed: true }) } } },

  answers: {
    "ways-to-vote": (_, __, ___, below) => [...below(), "veto"],
    killed: (_, { proposal }) => proposal.vetoed || undefined,
  },

  forbid: {
    vote: ({ state }, { actor, choice }) =>
      choice === "veto" && actor !== state.emperor && "Only the Emperor can veto.",
  },

  after: {
    vote(_, { proposal, choice }) {
      if (choice === "veto") proposal.vetoed = true;
    },
  },
});
