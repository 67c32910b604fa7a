import { compareNumbers } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Precedence",
  text: `
    Where rules conflict, an immutable rule prevails over a mutable one. Otherwise, the one with the
    higher number prevails.
  `,

  answers: {
    precedence(_, { first, second }) {
      if (first.mutable !== second.mutable) return first.mutable ? second : first;
      return compareNumbers(first.number, second.number) > 0 ? first : second;
    },
  },
});
