import { integer, ruleRef } from "nomic-hall/rule";
import { type Game, type Rule, rule } from "../lib/imperial/empire.ts";

/** The rules that later proposals have changed, each as it stood for this submission. */
function rulesAsTheyStood(game: Game, submission: number): { rule: Rule; version: number }[] {
  const exemptions = game.table("exemptions").where({ submission });
  return exemptions.map(({ rule, version }) => ({ rule, version }));
}

export default rule({
  title: "Application of Rules",
  text: `
    Submissions are numbered from 1, and each new rule takes the next rule number.

    Once a proposal has taken effect, its change governs that proposal and every submission with
    a higher number. One with a lower number is still dealt with as if the change had not been made.
  `,

  tables: { exemptions: { columns: { submission: integer(), rule: ruleRef(), version: integer() } } },

  looksBack: {
    decide: (game, { proposal }) => rulesAsTheyStood(game, proposal.number),
    "answer-point": (game, { point }) => rulesAsTheyStood(game, Number(point.key)),
  },

  after: {
    // A Proclamation has no number, and so binds every submission.
    "rule-changed"(game, { rule, before, proposal = 0 }) {
      const exemptions = game.table("exemptions");
      const undecided = game.ask("undecided") ?? [];
      for (const old of exemptions.all()) {
        const isOvertaken = old.rule === rule && old.submission >= proposal;
        if (isOvertaken || !undecided.includes(old.submission)) exemptions.remove(old);
      }
      for (const submission of undecided.filter((number) => number < proposal)) {
        if (exemptions.where({ submission, rule }).length === 0) exemptions.add({ submission, rule, version: before });
      }
    },
  },

  explains: {
    proposals(game, { number, status }) {
      const rules = rulesAsTheyStood(game, number).map(({ rule }) => rule);
      return (
        status === "open" &&
        rules.length > 0 &&
        `It will be decided without the later changes to ${rules.join(" and ")}.`
      );
    },
  },
});
