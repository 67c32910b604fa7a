// Changing the rules once a proposal is adopted.
import { type Draft, list, optional, row, ruleRef, text } from "nomic-hall/rule";
import { clause, type Game, type Proposal, type Rule } from "./nomic.ts";
import { restore } from "./orders.ts";

/** Unless a rule says otherwise, a changed rule keeps its number and a new one takes the next that is free. */
function usualNumber(game: Game, target: Rule | undefined): string | null {
  const numbers = game.rules.map((rule) => Number(rule.number)).filter(Number.isSafeInteger);
  return target ? null : String(Math.max(0, ...numbers) + 1);
}

/** If another rule already has the number, 301 becomes 301a, and then 301b. */
function freeNumber(game: Game, proposal: Proposal, rule: Rule | undefined): string | undefined {
  const wanted = game.ask("rule-number", { proposal, rule }) ?? undefined;
  const isTaken = (number?: string): boolean => game.rules.some((each) => each.number === number && each !== rule);
  let number = wanted;
  for (let letter = 10; isTaken(number); letter++)
    number = `${wanted}${letter < 36 ? letter.toString(36) : `z${letter}`}`;
  return number;
}

function makeChange(game: Game, proposal: Proposal, draft: Draft<Rule>): boolean {
  const { rule } = draft;
  if (rule?.inForce && rule.version !== draft.version) {
    game.say(`Note: ${proposal} was written against an older version of ${rule}.`);
  }
  if (rule && draft.repeal) return game.do("repeal", { rule });
  const number = freeNumber(game, proposal, rule);
  if (rule) return game.do("amend", { ...draft, rule, number, proposal });
  if (!game.do("enact", { ...draft, number })) return false;
  proposal.enacted = [...proposal.enacted, ...game.rules.filter((each) => each.number === number)];
  return true;
}

function reverse(game: Game, { draft, further, enacted }: Proposal): boolean {
  return (
    enacted.every((rule) => !rule.inForce || restore(game, rule, 0)) &&
    [draft, ...further].reverse().every(({ rule, version = 0 }) => !rule || restore(game, rule, version))
  );
}

export const takingEffect = clause({
  tables: { proposals: { columns: { enacted: list(ruleRef(), { phrase: "new rules", fixed: true }) } } },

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

    reverse: {
      event: "a proposal is reversed",
      effect: "{proposal} is reversed",
      input: { proposal: row("proposals") },
      perform(game, { proposal }) {
        if (proposal.status !== "adopted" || !game.allOrNothing(() => reverse(game, proposal))) return;
        proposal.status = "void";
        game.say(`The rules that ${proposal} changed read as before, and it is void.`);
      },
    },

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
