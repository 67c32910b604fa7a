import { boolean, player } from "nomic-hall/rule";
import { consentsLacking } from "../lib/bench.ts";
import { judging } from "../lib/judgment.ts";
import { rule } from "../lib/nomic.ts";
import { following } from "../lib/turns.ts";

export default rule({
  title: "Judgment",
  text: `
    Any player who insists can invoke Judgment on whether a move is legal, or on what a rule
    means or requires. The Judge is the player before the one whose turn it is. Until the next
    player proposes, the turn just ended can be challenged instead.

    The turn then passes as usual, but the next one cannot begin until most of the other
    players consent. Until it does, the same Judge hears every question, even about their own
    right to judge. A ruling can order corrections to the game.

    Before the next turn begins, the other players can overrule a ruling if all agree. Its
    orders are undone, and the player before that Judge takes over. Nobody judges their own turn
    or a team-mate's, and the last possible Judge cannot be overruled.

    A Judge decides only what is in dispute in the turn in question, and earlier rulings do not
    bind them. They follow the rules. Where those give no clear answer, they are guided first by
    how this game has been played, and what it is for.
  `,

  includes: [judging],

  questions: {
    "team-mates": { about: { player: player(), other: player() }, answer: boolean(false) },
  },

  moves: {
    consent: {
      awaits(game) {
        const { turn, consenting } = game.state;
        if (!turn || consentsLacking(game, turn) === 0) return [];
        return game.players.filter((each) => each !== turn && !consenting.includes(each));
      },
    },
  },

  answers: {
    judges: (game, { mover }) =>
      following(game, mover)
        .reverse()
        .filter((player) => !game.ask("team-mates", { player, other: mover })),
  },

  forbid: {
    propose(game, { actor }) {
      const lacking = consentsLacking(game, actor);
      return (
        lacking > 0 &&
        `Judgment has been invoked, so the next turn needs the consent of most of the other players: ${lacking} more must give it.`
      );
    },
  },
});
