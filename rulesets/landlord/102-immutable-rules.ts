import { mutability, transmutes } from "../lib/mutability.ts";
import { type Rule, rule } from "../lib/nomic.ts";

const transmuteFirst = ({ number, mutable }: Rule): string | false =>
  !mutable && `Rule ${number} is immutable. Transmute it first.`;

export default rule({
  title: "Immutable rules",
  text: `
    A rule change enacts, amends, repeals or transmutes a rule. An immutable rule can be neither
    amended nor repealed. Transmuting it makes it mutable, and transmuting it again makes it immutable.
    A new rule is mutable.
  `,

  includes: [mutability],

  forbid: {
    enact: (_, { fields }) => fields?.mutable === false && "A new rule must be mutable.",
    repeal: (_, { rule }) => transmuteFirst(rule),

    amend(_, change) {
      const { rule, title, text, slots, parts, code, proposal } = change;
      if (!transmutes(change)) return transmuteFirst(rule);
      const rewords = [title, text, slots, parts, code].some((part) => part !== undefined);
      return (rewords || proposal?.kind !== "transmute") && "Only a proposal to transmute a rule can transmute it.";
    },
  },
});
