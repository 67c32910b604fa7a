import { rule } from "nomic-hall/rule";
import { embassy } from "../lib/embassy.ts";

export default rule({
  title: "This game as a member",
  text: `
    This game may itself play in another game of this kind, or in itself, by amending this rule to give
    the address. Each question from there is then put forward here as a proposal, whose result is this game's vote.
  `,

  includes: [embassy({ federation: "" })],
});
