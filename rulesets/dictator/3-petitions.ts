import { integer, list, player, row } from "nomic-hall/rule";
import { rule } from "../lib/dictator/realm.ts";

export default rule({
  title: "Petitions",
  text: `
    A proposal that waits for the Dictator is a petition, and a player may have up to {most} waiting.
    Other players may sign a petition to show support, which the Dictator is free to ignore.
  `,

  slots: { most: integer(3, { label: "Petitions waiting", min: 1 }) },
  tables: { proposals: { columns: { signatures: list(player(), { label: "Signed by", phrase: "signatories" }) } } },

  moves: {
    sign: {
      label: "Sign the petition",
      event: "a player signs a petition",
      effect: "{actor} signs {proposal}",
      input: { proposal: row("proposals", { label: "Petition", where: { status: ["open"] } }) },
      perform(game, { actor, proposal }) {
        game.say(`${actor} signs ${proposal}.`);
        proposal.signatures = [...proposal.signatures, actor];
      },
    },
  },

  forbid: {
    propose(game, { actor }, { most }) {
      const { dictator } = game.state;
      const waiting = game.table("proposals").where({ status: "open", author: actor });
      return dictator && actor !== dictator && waiting.length >= most && "You have too many petitions waiting.";
    },
    sign: [
      ({ state }) => !state.dictator && "There is no Dictator to petition.",
      ({ state }, { actor }) => actor === state.dictator && "The Dictator decides petitions, and does not sign any.",
      (_, { proposal }) => proposal.status !== "open" && `It is too late to sign ${proposal}.`,
      (_, { actor, proposal }) =>
        [proposal.author, ...proposal.signatures].includes(actor) && "Your name is already on it.",
    ],
  },

  explains: {
    proposals: ({ state: { dictator } }, { status }) =>
      dictator && status === "open" && `This is a petition to ${dictator}, who alone votes on it.`,
  },
});
