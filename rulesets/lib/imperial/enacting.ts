// Making the changes in an accepted proposal, or in a proclamation.
import { boolean, type Draft, integer, optional, row, ruleRef } from "nomic-hall/rule";
import { clause, type Game, type Proposal, type Rule } from "./empire.ts";

type Changes = Pick<Proposal, "draft" | "further">;

function highestNumber({ rules, state }: Game): number {
  return Math.max(state.lastRule, ...rules.map(({ number }) => Number(number)).filter(Number.isSafeInteger));
}

/** Sets aside a number for each new rule, and gives the first. No number is used twice. */
export function reserveNumbers(game: Game, { draft, further }: Changes): number {
  const highest = highestNumber(game);
  game.state.lastRule = highest + [draft, ...further].filter(({ rule }) => !rule).length;
  return highest + 1;
}

function makeChange(game: Game, draft: Draft<Rule>, number: number, proposal: number | undefined): boolean {
  const { rule: target } = draft;
  const before = target?.version ?? 0;
  const isMade = target
    ? game.do(draft.repeal ? "repeal" : "amend", { ...draft, rule: target })
    : game.do("enact", { ...draft, number });
  const rule = target ?? game.rules.find((each) => each.number === String(number));
  if (isMade && rule) game.do("rule-changed", { rule, before, proposal });
  return isMade;
}

/** Makes every change, or none. */
export function makeChanges(game: Game, { draft, further }: Changes, firstRule: number, proposal?: number): boolean {
  let number = firstRule;
  const makeAll = (): boolean =>
    [draft, ...further].every((each) => makeChange(game, each, each.rule ? number : number++, proposal));
  return further.length === 0 ? makeAll() : game.allOrNothing(makeAll);
}

export function takeEffectUnlessDelayed(game: Game, proposal: Proposal): void {
  if (game.ask("delayed", { proposal })) return;
  proposal.pending = false;
  game.do("take-effect", { proposal });
}

export const enacting = clause({
  fields: { lastRule: integer(0) },
  tables: { proposals: { columns: { firstRule: optional(integer()) } } },

  questions: {
    delayed: { phrase: "{proposal} is delayed", about: { proposal: row("proposals") }, answer: boolean(false) },
  },

  acts: {
    "take-effect": {
      event: "a proposal takes effect",
      input: { proposal: row("proposals") },
      perform(game, { proposal }) {
        game.say(`The time has come for the change in ${proposal}.`);
        if (!makeChanges(game, proposal, proposal.firstRule ?? reserveNumbers(game, proposal), proposal.number))
          game.say("It can no longer be made, so nothing comes of it.");
      },
    },
    "rule-changed": { input: { rule: ruleRef(), before: integer(), proposal: optional(integer()) } },
  },

  after: {
    start(game) {
      game.state.lastRule = highestNumber(game);
    },
    // Asking afresh each time means that nothing is left waiting if the rule that delayed it goes.
    "at-rest"(game) {
      for (const proposal of game.table("proposals").where({ status: "accepted", pending: true }))
        takeEffectUnlessDelayed(game, proposal);
    },
  },
});
