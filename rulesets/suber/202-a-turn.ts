import { boolean, choice, integer, optional, player } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";
import { oneProposalATurn } from "../lib/one-proposal.ts";
import { scores } from "../lib/points.ts";

export default rule({
  title: "What a turn is",
  text: `
    A turn has two parts. First the player proposes one rule change, and it is voted on. Then,
    {scoreDefeated}, one {sides}-sided die is thrown {dice}, and the player scores what it shows.
  `,

  slots: {
    sides: integer(6, { label: "Sides of the die", min: 1, max: 1_000_000 }),
    dice: choice(["server", "physical"], "server", {
      label: "The die is thrown",
      phrases: { server: "by the hall", physical: "by hand, at the table" },
    }),
    scoreDefeated: boolean(true, {
      label: "A defeated proposal still scores",
      phrases: { true: "whatever the result", false: "unless it was defeated" },
    }),
  },

  includes: [scores, oneProposalATurn],
  fields: { toThrow: optional(player({ label: "To throw", announce: "{value} is to throw the die." })) },

  moves: {
    roll: {
      label: "Enter the throw",
      awaits: (game) => game.state.toThrow,
      input: { face: integer({ label: "The die shows", min: 1 }) },
      perform(game, { actor, face }) {
        game.say(`${actor} throws a ${face}.`);
        game.state.toThrow = null;
        actor.score += face;
        game.later("end-turn", { player: actor });
      },
    },
  },

  after: {
    "end-vote"(game, { proposal: { author, status } }, { sides, dice, scoreDefeated }) {
      if (status === "defeated" && !scoreDefeated) return;
      if (dice === "physical") game.state.toThrow = author;
      else author.score += game.roll(sides);
    },

    leave({ state }, { player }) {
      if (player === state.toThrow) state.toThrow = null;
    },
  },

  forbid: {
    roll: [
      ({ state }, { actor }, { dice }) =>
        actor !== state.toThrow &&
        (dice === "server"
          ? "In this game the hall throws the die."
          : "You throw once the vote on your proposal is over."),
      (_, { face }, { sides }) => face > sides && `The die has only ${sides} sides.`,
    ],
    propose: ({ state }, { actor }) =>
      actor === state.toThrow && "You have yet to throw the die for your last proposal.",
    "end-turn": ({ state }, { player }) =>
      player === state.toThrow && "The turn goes on until the die has been thrown.",
  },
});
