// A rule can claim to prevail, or to yield.
import { choice, compareNumbers, optional, type Rule, ruleRef, text } from "nomic-hall/rule";
import { clause } from "./nomic.ts";

const WEIGHT = { precedes: 1, silent: 0, defers: -1 };

interface Game<R> {
  ask(question: "claim", about: { other: R; matter: string }, of: R): "precedes" | "defers" | null;
}

export interface Conflict<R> {
  first: R;
  second: R;
  matter: string;
}

export const claiming = clause({
  questions: {
    claim: {
      phrase: "this rule's claim against {other}",
      about: { other: ruleRef({ phrase: "other rule" }), matter: text() },
      answer: optional(choice(["precedes", "defers"])),
    },
  },
});

/** Undefined if neither rule makes a claim, or each makes the same one. */
export function byClaim<R>(game: Game<NoInfer<R>>, { first, second, matter }: Conflict<R>): R | undefined {
  const claimOf = (claimant: R, other: R): number => WEIGHT[game.ask("claim", { other, matter }, claimant) ?? "silent"];
  const lead = claimOf(first, second) - claimOf(second, first);
  if (lead === 0) return undefined;
  return lead > 0 ? first : second;
}

export function byNumber<R extends Rule>({ first, second }: Conflict<R>): R {
  return compareNumbers(first.number, second.number) < 0 ? first : second;
}
