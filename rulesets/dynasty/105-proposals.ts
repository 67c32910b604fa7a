import { rule } from "../lib/dynasty/court.ts";
import { proposingFreely } from "../lib/procedure.ts";

export default rule({
  title: "Proposals",
  text: `
    Any player may, at any time, propose to enact, amend or repeal a rule, to make a one-off
    change, or to make several changes together. The proposal joins the back of the queue, and
    voting on it opens at once.
  `,

  includes: [proposingFreely],
});
