import { judgments } from "../lib/bench.ts";
import { type Game, rule } from "../lib/nomic.ts";
import { victory } from "../lib/victory.ts";

/** True only while this rule is naming its winner. */
const namingWinner = (game: Game): boolean => game.doer === game.rule;

export default rule({
  title: "Winning by paradox",
  text: `
    If a Judge finds that play cannot go on, or that a move is as legal as it is illegal, then
    the player whose turn is in question wins. They do so once the ruling can no longer be
    overruled, which is as soon as any player but the Judge accepts it. A question that turns out
    to depend on its own answer goes to a Judge at once.

    On who wins, this rule prevails over any other.
  `,

  includes: [victory],

  moves: {
    consent: {
      awaits: (game) =>
        judgments(game, "ruled").some(({ verdict }) => verdict === "paradox") &&
        game.players.filter((each) => each !== game.state.judge),
    },
  },

  answers: {
    claim: (_, { matter }) => (matter === "win" ? "precedes" : undefined),
    stuck: (game) => namingWinner(game) || undefined,
  },

  guarantee: { win: namingWinner },

  after: {
    consent(game) {
      for (const judgment of judgments(game, "ruled")) {
        if (judgment.verdict === "paradox" && judgment.accepting.length > 0) game.do("close-ruling", { judgment });
      }
    },

    "close-ruling"(game, { judgment: { verdict, mover } }) {
      if (verdict === "paradox" && mover.playing) game.do("win", { players: [mover] });
    },

    paradox(game, { question: circular, rules }) {
      const question = `Can “${circular}” be settled? It depends on its own answer, under ${rules.join(" and ")}.`;
      const actor = game.actor ?? game.state.turn ?? game.players[0];
      const alreadyAsked = judgments(game, "open").some((open) => open.question === question);
      if (actor && !alreadyAsked) game.do("invoke-judgment", { actor, question });
    },
  },
});
