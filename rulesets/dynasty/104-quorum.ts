import { integer } from "nomic-hall/rule";
import { type Game, rule } from "../lib/dynasty/court.ts";
import { activePlayers, quorumOf } from "../lib/dynasty/standing.ts";
import { fraction, shareOf } from "../lib/timed-votes/forms.ts";

function showQuorum(game: Game): void {
  game.state.quorum = quorumOf(game);
}

export default rule({
  title: "Quorum",
  text: "A quorum is {share} of the active players, rounded down, plus {extra}. It is never more than all the active players.",

  slots: { share: fraction("1/2", "Share of the active players"), extra: integer(1, { label: "Plus", min: 0 }) },
  fields: { quorum: integer(1, { label: "Quorum", fixed: true }) },

  questions: { quorum: { answer: integer(1) } },

  answers: {
    quorum(game, _, { share, extra }) {
      const active = activePlayers(game).length;
      return Math.max(1, Math.min(active, Math.floor(shareOf(active, share)) + extra));
    },
  },

  after: { "come-into-force": showQuorum, "at-rest": showQuorum },
});
