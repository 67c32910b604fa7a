import { integer, rule } from "nomic-hall/rule";
import { scores } from "../lib/points.ts";
import { winners } from "../lib/victory.ts";
import { lineage, report } from "./tree.ts";

export default rule({
  title: "Winning a branch",
  text: `
    A branch is won by whoever has the most points there, once that is at least {goal}. But no branch
    can be won until every player has had a turn in it. Play in a branch that is won is over.
  `,

  slots: { goal: integer(15, { label: "Points to win a branch" }) },

  includes: [scores, winners, lineage],
  fields: { turnsHere: integer(0) },

  acts: {
    "look-for-leader": {
      perform(game, _, { goal }) {
        const most = Math.max(goal, ...game.players.map(({ score }) => score));
        const players = game.players.filter(({ score }) => score === most);
        if (players.length > 0) game.do("win", { players });
      },
    },
  },

  forbid: {
    win: ({ state, players }) =>
      !state.hasSplit && state.turnsHere < players.length && "Not everyone has had a turn in this branch.",
    "any-move": ({ state }, { move }) => state.winners.length > 0 && move !== "forfeit" && "Play here is over.",
  },

  after: {
    // The turn that made the split has yet to end, and does not count.
    "begin-branch"({ state }) {
      state.turnsHere = -1;
    },
    "turn-passed"(game) {
      game.state.turnsHere += 1;
      game.later("look-for-leader");
    },
    win(game, { players }) {
      game.retire();
      if (!game.state.hasSplit) report(game, { status: "won", winners: players });
    },
  },
});
