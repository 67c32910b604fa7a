import { rule } from "../lib/nomic.ts";

export default rule({
  title: "One vote each",
  text: "A player has one vote: never more, and never less.",

  answers: {
    votes: () => 1,
  },
});
