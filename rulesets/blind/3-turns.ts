import { type Game, rule } from "nomic-hall/rule";
import { refereeing } from "../lib/concealing.ts";
import { takingTurns } from "../lib/turns.ts";

function passOverTheReferee(game: Game): void {
  const { turn, referee } = game.state;
  if (turn && turn === referee && game.players.length > 1) game.do("end-turn", { player: turn });
}

export default rule({
  title: "Turns",
  text: "Everyone but the referee takes turns, in seating order. A player who can think of nothing may pass.",

  includes: [takingTurns, refereeing],

  moves: {
    pass: {
      label: "Pass",
      event: "a player passes",
      perform(game, { actor }) {
        game.say(`${actor} passes.`);
        game.later("end-turn", { player: actor });
      },
    },
  },

  answers: { skipped: ({ state }, { player }) => player === state.referee || undefined },

  forbid: { pass: ({ state }, { actor }) => actor !== state.turn && `It is ${state.turn}'s turn, not yours.` },

  after: { "at-rest": passOverTheReferee },
});
