import { integer } from "nomic-hall/rule";
import { takingEffect } from "../lib/effect.ts";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Effect and numbering",
  text: `
    The instant that a vote adopts a rule change, the change is fully in force.

    New rules are numbered one after another from {first}. An amended rule keeps its number, and
    the number of a repealed rule is retired for good.
  `,

  slots: { first: integer(201, { label: "First new rule's number", min: 0 }) },
  includes: [takingEffect],
  fields: { rulesEnacted: integer(0) },

  answers: {
    immediate: () => true,

    "rule-number"(game, { rule }, { first }) {
      if (rule) return undefined;
      let number = first + game.state.rulesEnacted;
      while (game.rules.some((each) => each.number === String(number))) number += 1;
      return String(number);
    },
  },

  after: {
    enact({ state }, { number }, { first }) {
      if (Number.isSafeInteger(Number(number)))
        state.rulesEnacted = Math.max(state.rulesEnacted, Number(number) - first + 1);
    },
  },
});
