import { boolean, player, row } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";
import { casting } from "../lib/voting.ts";

export default rule({
  title: "Everyone votes",
  text: `
    All the players are eligible voters, the proposer too, and each must vote for or against
    every proposal{absences}. A ballot can be changed until the last one is in, which
    completes the vote.
  `,

  slots: {
    absences: boolean(false, {
      label: "Exception for absent players",
      phrases: { false: "", true: ", unless another rule excuses a player who is absent" },
    }),
  },

  includes: [casting],

  questions: {
    excused: { about: { player: player(), proposal: row("proposals") }, answer: boolean(false) },
  },

  answers: {
    voters(game, { proposal }, { absences }) {
      if (!absences) return game.players;
      const voted = proposal.ballots.map(({ voter }) => voter);
      return game.players.filter((player) => voted.includes(player) || !game.ask("excused", { player, proposal }));
    },
  },
});
