import { rule } from "../lib/nomic.ts";

export default rule({
  title: "No conspiring",
  text: `
    Only team-mates may confer or plot together about rule changes that are yet to be proposed.
  `,
});
