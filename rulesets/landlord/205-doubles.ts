import { integer } from "nomic-hall/rule";
import { type Game, rule } from "../lib/landlord/words.ts";

function countAfresh({ state }: Game): void {
  state.doubles = 0;
}

export default rule({
  title: "Doubles",
  text: `
    A player who throws a double throws again, unless in jail. Whoever throws {limit} doubles in one
    turn goes to jail instead of moving for the last.
  `,

  slots: { limit: integer(3, { label: "Doubles that lead to jail", min: 1 }) },
  fields: { doubles: integer(0) },

  replace: {
    throw: {
      when: (game, { player, first, second }, { limit }) =>
        first === second && !player.jailed && game.state.doubles + 1 >= limit && game.provider("jail"),
      with(game, { player }) {
        game.say("That is one double too many.");
        game.do("jail", { player });
      },
    },
  },

  after: {
    throw(game, { player, first, second }) {
      if (first !== second || player.jailed || player.bankrupt) return;
      game.say(`That was a double, so ${player} throws again.`);
      game.state.doubles += 1;
      game.state.thrown = false;
    },
    "turn-passed": countAfresh,
    "start-afresh": countAfresh,
  },
});
