import { boolean } from "nomic-hall/rule";
import { rule } from "../lib/dynasty/court.ts";

export default rule({
  title: "Withdrawing a proposal",
  text: "An author who votes against their own proposal kills it. That cannot be taken back.",

  tables: { proposals: { columns: { withdrawn: boolean(false, { phrase: "withdrawn", fixed: true }) } } },

  answers: { killed: (_, { proposal }) => proposal.withdrawn || undefined },

  after: {
    vote(game, { actor, proposal, choice }) {
      if (actor !== proposal.author || choice !== "against") return;
      proposal.withdrawn = true;
      game.say(`That kills ${proposal}, since ${actor} is its author.`);
    },
  },
});
