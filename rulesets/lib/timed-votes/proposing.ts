// Proposals in a game that has no immutable rules.
import { boolean } from "nomic-hall/rule";
import { proposing } from "../proposals.ts";
import { clause } from "../timed-votes.ts";

export const proposingFreely = clause({
  includes: [proposing],
  // Without its label, the rulebook does not mention it.
  tables: { rules: { columns: { mutable: boolean(true) } } },

  forbid: {
    propose: (_, { kind }) => kind === "transmute" && "No rule here is immutable, so there is nothing to transmute.",
  },
});
