import { boolean } from "nomic-hall/rule";
import { type Game, type Player, rule } from "../lib/nomic.ts";
import { contenders, scores } from "../lib/points.ts";
import { winners } from "../lib/victory.ts";

function wonOnPoints(game: Game, players: readonly Player[]): boolean {
  const lowest = Math.min(...players.map(({ score }) => score));
  const goal = game.ask("goal") ?? 1;
  return (
    lowest >= goal && contenders(game).every((other) => players.includes(other) || other.score < Math.max(goal, lowest))
  );
}

function objection(game: Game, players: readonly Player[]): string | false {
  if (players.length === 0 || wonOnPoints(game, players) || game.ask("stuck")) return false;
  return "The game is won by reaching the goal in points, and in no other way while play can continue.";
}

export default rule({
  title: "Winning is on points",
  text: `
    The game is won by reaching some number of points, and no other goal can be put in its
    place. The number can be changed, and so can the ways of earning points. There may also be
    rules that name a winner when play cannot go on.
  `,

  includes: [scores, winners],

  questions: { stuck: { answer: boolean(false) } },

  forbid: {
    win: (game, { players }) => objection(game, players),
    "game.winners": (game, { to }) => objection(game, to),
    redefine: (_, { table, field }) =>
      table === "game" && field === "winners" && "No rule can redefine what a winner is.",
  },
});
