import { mutability, transmutes } from "../lib/mutability.ts";
import { type Rule, rule } from "../lib/nomic.ts";

const transmuteFirst = (target: Rule): string => `Rule ${target.number} is immutable. Transmute it first.`;

export default rule({
  title: "What a rule change is",
  text: `
    There are four kinds of rule change: enacting a new rule, which is mutable; amending
    a mutable rule; repealing a mutable rule; and transmuting a rule of either kind. A one-off
    change is a new rule that does its work and lapses at once.

    So an immutable rule can be neither amended nor repealed until it has been transmuted.
    No rule is beyond change for good.
  `,

  includes: [mutability],

  forbid: {
    enact: (_, { fields }) => fields?.mutable === false && "A new rule must be mutable.",
    repeal: (_, { rule }) => !rule.mutable && transmuteFirst(rule),

    amend(_, change) {
      const { rule, title, text, slots, parts, code, fields = {} } = change;
      const rewords = [title, text, slots, parts, code].some((part) => part !== undefined);
      const onlyTransmutes = transmutes(change) && !rewords && Object.keys(fields).length === 1;
      return !rule.mutable && !onlyTransmutes && transmuteFirst(rule);
    },

    redefine: (_, { table, field }) =>
      table === "rules" && field === "mutable" && "No rule can redefine what mutable means.",
  },
});
