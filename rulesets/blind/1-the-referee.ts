import { rule } from "nomic-hall/rule";
import { refereeing } from "../lib/concealing.ts";
import { forfeiting } from "../lib/forfeit.ts";

export default rule({
  title: "The referee",
  text: `
    Every rule binds every player, whether it is open or hidden, though anyone may forfeit instead.
    Only the referee can read a hidden rule. The first player is the referee, and may hand the office over.
  `,

  includes: [refereeing, forfeiting],
});
