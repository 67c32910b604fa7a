import { rule } from "../lib/nomic.ts";

export default rule({
  title: "No conspiring at a table",
  text: `
    At a table, only team-mates may confer or plot together about rule changes that are yet to
    be proposed. This game is played by mail or computer, so here anyone may.
  `,
});
