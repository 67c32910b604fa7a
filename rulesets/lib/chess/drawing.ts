// A game that ends with no winner.
import { optional, text } from "nomic-hall/rule";
import { clause, type Game } from "./words.ts";

const isOver = ({ state }: Game): string | false => state.drawn !== null && "The game is drawn.";

export const drawing = clause({
  fields: { drawn: optional(text({ label: "Drawn by", fixed: true, announce: "The game is drawn by {value}." })) },

  moves: {
    "play-again": {
      label: "Play again",
      hint: "A new game begins, under the present rules.",
      nudge: {},
      awaits: (game) => game.players,
      perform(game, { actor }) {
        game.say(`${actor} sets the pieces up again.`);
        game.do("start-afresh");
      },
    },
  },

  acts: {
    draw: {
      event: "the game is drawn",
      effect: "the game is drawn by {reason}",
      input: { reason: text() },
      perform({ state }, { reason }) {
        if (state.winners.length === 0) state.drawn ??= reason;
      },
    },
  },

  forbid: {
    "play-again": ({ state }) => state.drawn === null && "The game has not been drawn.",
    move: isOver,
    resign: isOver,
    "offer-draw": isOver,
    "accept-draw": isOver,
  },

  after: {
    "start-afresh"({ state }) {
      state.drawn = null;
    },
  },
});
