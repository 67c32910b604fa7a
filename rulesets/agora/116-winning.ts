import { duration, integer } from "nomic-hall/rule";
import { rule } from "../lib/agora/agora.ts";
import { winners } from "../lib/victory.ts";

export default rule({
  title: "Winning",
  text: `
    A win does not end the game, or pause it. The winner is celebrated for {celebration}, the win
    is recorded for good, and the game can be won again.
  `,

  slots: { celebration: duration("3d", { label: "A win is celebrated for" }) },
  includes: [winners],
  tables: { players: { columns: { wins: integer(0, { label: "Wins", fixed: true }) } } },

  acts: {
    "end-celebration": {
      perform(game) {
        game.state.winners = [];
        game.do("look-for-winner");
      },
    },
    "look-for-winner": { event: "a doubt over winning is settled" },
  },

  after: {
    win(game, { players }, { celebration }) {
      const { state, seats } = game;
      for (const winner of players) winner.wins += 1;
      state.winners = seats.filter((seat) => players.includes(seat));
      state.pastWinners = [...new Set([...state.pastWinners, ...players])];
      game.say("Play goes on.");
      game.schedule(game.now + celebration, "end-celebration");
    },
  },
});
