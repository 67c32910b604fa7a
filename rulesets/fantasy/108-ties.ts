import { duration, optional, time } from "nomic-hall/rule";
import { rule } from "../lib/fantasy/committee.ts";
import { foremost, lastValidPost } from "../lib/fantasy/round.ts";

export default rule({
  title: "Ties",
  text: `
    If the last players run out of time together, each gets {extra} more. That happens only once in
    a round. After that, the most style points win a tie, and players who are still level share the win.
  `,

  slots: { extra: duration("1 day", { label: "Extra time" }) },
  tables: { players: { columns: { reprieved: optional(time()) } } },

  answers: {
    "eligible-until"(game, { player }, { extra }, below) {
      const renewed = lastValidPost(game, player)?.posted ?? 0;
      return player.reprieved !== null && player.reprieved > renewed ? below() + extra : undefined;
    },
  },

  replace: {
    tie: {
      with(game, { players }) {
        if (game.seats.some(({ reprieved }) => reprieved !== null)) {
          game.say("It is a tie again, so style decides.");
          game.do("win", { players: foremost(players, ({ style }) => style) });
          return;
        }
        game.say(`It is a tie, so there is extra time for ${players.join(" and ")}.`);
        for (const player of players) player.reprieved = game.now;
      },
    },
  },

  after: {
    "end-round"(game) {
      for (const player of game.seats) player.reprieved = null;
    },
  },
});
