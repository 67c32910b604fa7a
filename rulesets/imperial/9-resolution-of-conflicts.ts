import { compareNumbers } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";

export default rule({
  title: "Resolution of Conflicts",
  text: `
    When several rules bear on one matter, those rules are applied in order of number, lowest first. A
    later one applies so far as it does not contradict an earlier. Making an exception to a rule,
    in so many words, does not contradict it.
  `,

  answers: {
    precedence: (_, { first, second }) => (compareNumbers(first.number, second.number) < 0 ? first : second),
  },
});
