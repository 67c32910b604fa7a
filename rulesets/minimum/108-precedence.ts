import { compareNumbers } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Precedence",
  text: "Where rules conflict, the one with the lower number prevails.",

  answers: {
    precedence: (_, { first, second }) => (compareNumbers(first.number, second.number) < 0 ? first : second),
  },
});
