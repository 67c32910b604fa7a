import { choice } from "nomic-hall/rule";
import { judgments } from "../lib/bench.ts";
import { judging } from "../lib/judgment.ts";
import { rule } from "../lib/nomic.ts";
import { following } from "../lib/turns.ts";

export default rule({
  title: "Judgment",
  text: `
    Any player who insists can invoke Judgment on whether a move is legal, or on what a rule
    means or requires. The Judge is the player {firstJudge} the one whose turn is in question.
    A ruling can order corrections to the game.

    The other players can overrule a ruling if all agree. The player after that Judge then
    takes over, though nobody judges their own turn. A ruling is final once any other player consents
    to it, the next turn begins, or there is nobody left to take over.
  `,

  slots: {
    firstJudge: choice(["preceding", "next"], "preceding", {
      label: "The first Judge is the player",
      phrases: { preceding: "before", next: "after" },
    }),
  },

  includes: [judging],

  answers: {
    judges(game, { mover }, { firstJudge }) {
      const { judge, formerJudges } = game.state;
      const firstJudgeLeft = !judge?.playing && formerJudges.length === 0;
      if (judge && !firstJudgeLeft) return following(game, judge).filter((each) => each !== mover);
      const others = following(game, mover);
      return firstJudge === "next" ? others : [...others.slice(-1), ...others.slice(0, -1)];
    },
  },

  after: {
    consent(game) {
      for (const judgment of judgments(game, "ruled")) {
        if (judgment.accepting.length > 0) game.do("close-ruling", { judgment });
      }
    },
  },
});
