import { choice, compareNumbers, optional, ruleRef, text } from "nomic-hall/rule";
import { type Game, type Rule, rule } from "../lib/nomic.ts";

const STRENGTH = { precedes: 1, silent: 0, defers: -1 };

/** What a rule says of itself. No other rule can say it on its behalf. */
function claimOf(game: Game, claimant: Rule, other: Rule, matter: string): number {
  return STRENGTH[game.ask("claim", { other, matter }, claimant) ?? "silent"];
}

export default rule({
  title: "Precedence",
  text: `
    Between two rules of the same kind, both mutable or both immutable, the one with the lower
    number prevails.

    That gives way if either rule says of itself that it prevails over the other, or yields to
    it, whether by name or by description. But if each claims to prevail, or each yields, the
    lower number decides after all.
  `,

  questions: {
    claim: {
      phrase: "this rule's claim against {other}",
      about: { other: ruleRef({ phrase: "other rule" }), matter: text() },
      answer: optional(choice(["precedes", "defers"])),
    },
  },

  answers: {
    precedence(game, { first, second, matter }) {
      if (first.mutable !== second.mutable) return undefined;
      const lead = claimOf(game, first, second, matter) - claimOf(game, second, first, matter);
      if (lead !== 0) return lead > 0 ? first : second;
      return compareNumbers(first.number, second.number) < 0 ? first : second;
    },
  },
});
