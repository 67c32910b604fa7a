import { rule } from "../lib/imperial/empire.ts";

export default rule({
  title: "Equal Opportunity Act",
  text: `
    The Emperor is to ignore a proposal that treats a player differently because of who they are,
    rather than because of what the proposals about them say.
  `,

  answers: { grounds: (game, { rule }) => rule === game.rule || undefined },
});
