import { integer } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";
import { votingOnChanges } from "../lib/procedure.ts";
import { pending } from "../lib/proposals.ts";

export default rule({
  title: "Proposals",
  text: `
    A delegate may propose a rule change at any time, but have no more than {most} being voted on. It is
    adopted, and takes effect at once, if more members vote for it than against it.
  `,

  slots: { most: integer(2, { label: "Most open proposals", min: 1 }) },
  includes: [votingOnChanges],

  answers: { adopted: (_, { tally }) => tally.for > tally.against },

  forbid: {
    propose: (game, { actor }, { most }) =>
      pending(game).filter(({ author }) => author === actor).length >= most &&
      `${actor} has ${most} being voted on already.`,
  },
});
