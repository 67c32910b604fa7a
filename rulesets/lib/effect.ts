// Changing the rules once a proposal is adopted.
import { type Draft, optional, row, ruleRef, text } from "nomic-hall/rule";
import { clause, type Game, type Proposal, type Rule } from "./nomic.ts";

/** Unless a rule says otherwise, a changed rule keeps its number and a new one takes the next that is free. */
function usualNumber(game: Game, target: Rule | undefined): string | null {
  const numbers = game.rules.map((rule) => Number(rule.number)).filter(Number.isSafeInteger);
  return target ? null : String(Math.max(0, ...numbers) + 1);
}

/** If another rule already has the number, 301 becomes 301a. */
function freeNumber(game: Game, proposal: Proposal, rule: Rule | undefined): string | undefined {
  let number = game.ask("rule-number", { proposal, rule }) ?? undefined;
  while (game.rules.some((each) => each.number === number && each !== rule)) number += "a";
  return number;
}

function makeChange(game: Game, proposal: Proposal, draft: Draft<Rule>): boolean {
  const { rule } = draft;
  if (rule?.inForce && rule.version !== draft.version) {
    game.say(`Note: ${proposal} was written against an older version of ${rule}.`);
  }
  if (rule && draft.repeal) return game.do("repeal", { rule });
  const number = freeNumber(game, proposal, rule);
  return rule ? game.do("amend", { ...draft, rule, number, proposal }) : game.do("enact", { ...draft, number });
}

export const takingEffect = clause({
  questions: {
    /** `rule` is the one being changed, if it is not a new one. */
    "rule-number": {
      about: { proposal: row("proposals"), rule: optional(ruleRef()) },
      answer: optional(text()),
      otherwise: (game, { rule }) => usualNumber(game, rule),
    },
  },

  acts: {
    // Lets a rule see which proposal an amendment comes from.
    amend: { input: { proposal: row("proposals") } },

    "take-effect": {
      input: { proposal: row("proposals") },
      perform(game, { proposal }) {
        const { draft, further } = proposal;
        const makeAll = (): boolean => [draft, ...further].every((each) => makeChange(game, proposal, each));
        if (further.length === 0 ? makeAll() : game.allOrNothing(makeAll)) return;
        proposal.status = "void";
        game.say(`${further.length === 0 ? "The" : "A"} change in ${proposal} cannot be made, so it is void.`);
      },
    },
  },
});
