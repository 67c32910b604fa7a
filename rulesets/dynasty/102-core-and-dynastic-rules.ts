import { boolean, choice, optional } from "nomic-hall/rule";
import { byClaim, byNumber, claiming } from "../lib/claims.ts";
import { rule } from "../lib/dynasty/court.ts";

export default rule({
  title: "Core and dynastic rules",
  text: `
    Core rules last from one dynasty to the next. Every other rule is dynastic, as a new rule is
    unless its proposal puts it in the core. Both kinds can be amended and repealed.

    Where two rules conflict, one that says that it prevails does so, and one that says that it
    yields does so. Failing that, a dynastic rule prevails over a core rule, and then the lower number.
  `,

  includes: [claiming],
  tables: {
    rules: {
      columns: {
        core: boolean(false, {
          label: "Standing",
          phrase: "core",
          fixed: true,
          sections: true,
          phrases: { true: "core", false: "dynastic" },
        }),
      },
    },
  },

  moves: {
    propose: {
      input: {
        standing: optional(
          choice(["dynastic", "core"], {
            label: "Make it a rule that is",
            phrase: "standing",
            phrases: { dynastic: "Dynastic: it ends with this dynasty", core: "Core: it lasts" },
            empty: "As usual",
            when: { kind: ["enact", "amend"] },
          }),
        ),
      },
    },
  },

  answers: {
    precedence(game, conflict) {
      const { first, second } = conflict;
      const dynastic = first.core ? second : first;
      return byClaim(game, conflict) ?? (first.core === second.core ? byNumber(conflict) : dynastic);
    },
  },

  forbid: {
    propose: (_, { kind, standing }) =>
      standing && kind !== "enact" && kind !== "amend" && "Only a new or amended rule can change its standing.",
  },

  after: {
    propose(game, { standing }) {
      const proposal = game.table("proposals").get(game.state.lastNumber);
      if (proposal && standing) proposal.draft = { ...proposal.draft, fields: { core: standing === "core" } };
    },
  },
});
