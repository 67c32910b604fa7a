import { boolean } from "nomic-hall/rule";
import { type Game, type Player, rule } from "../lib/imperial/empire.ts";
import { coins, earn, inCoins, purse } from "../lib/imperial/money.ts";

const label = "Reward its author";

function reward(game: Game, author: Player, amount: number): void {
  game.say(`The Emperor rewards ${author} with ${inCoins(amount)}.`);
  earn(author, amount);
}

export default rule({
  title: "Honest Day's Work",
  text: "In accepting a proposal, the Emperor may choose to reward its author with {wage}.",

  slots: { wage: coins(1, "Reward") },

  includes: [purse],

  moves: {
    decide: { input: { reward: boolean({ label, phrase: "rewarded", when: { verdict: ["accept"] } }) } },
    "answer-point": { input: { reward: boolean({ label, when: { benefits: [true] } }) } },
  },

  forbid: {
    decide: (_, { verdict, reward }) => reward && verdict !== "accept" && "Only an accepted proposal can be rewarded.",
    "answer-point": (_, { benefits, reward }) => reward && !benefits && "First grant it a proposal's benefits.",
  },

  after: {
    decide: (game, decision, { wage }) => decision.reward && reward(game, decision.proposal.author, wage),
    "answer-point": (game, answer, { wage }) => answer.reward && reward(game, answer.point.author, wage),
  },
});
