import { counting } from "../lib/counting.ts";
import { rule } from "../lib/nomic.ts";
import { proposing } from "../lib/proposals.ts";

export default rule({
  title: "Proposals go to a vote",
  text: `
    A rule change that is properly proposed goes to a vote. With the votes that the rules
    require, it is adopted. Otherwise it is defeated.
  `,

  includes: [proposing, counting],
});
