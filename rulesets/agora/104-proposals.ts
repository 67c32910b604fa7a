import { choice } from "nomic-hall/rule";
import { rule } from "../lib/agora/agora.ts";
import { proposingFreely } from "../lib/procedure.ts";

export default rule({
  title: "Proposals",
  text: `
    Any player may, at any time, propose to enact, amend or repeal a rule, to make a one-off
    change, or to make several changes together. Proposals are numbered in order, and voting on
    one opens as soon as it is made.
  `,

  includes: [proposingFreely],

  tables: {
    proposals: {
      columns: {
        status: choice(["debate", "open", "adopted", "defeated", "failed-quorum", "lapsed", "void"], {
          label: "Status",
          fixed: true,
          phrases: { debate: "in debate", open: "voting", "failed-quorum": "failed quorum" },
        }),
      },
    },
  },
});
