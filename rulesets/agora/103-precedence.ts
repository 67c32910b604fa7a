import { rule } from "../lib/agora/agora.ts";
import { byClaim, byNumber, claiming } from "../lib/claims.ts";

export default rule({
  title: "Precedence",
  text: `
    Where two rules conflict, the one with more power prevails, whatever either claims.

    Between rules of equal power, one that says that it prevails does so, and one that says that
    it yields does so. If that does not settle it, the lower number prevails.
  `,

  includes: [claiming],

  answers: {
    precedence(game, conflict) {
      const { first, second } = conflict;
      if (first.power !== second.power) return first.power > second.power ? first : second;
      return byClaim(game, conflict) ?? byNumber(conflict);
    },
  },
});
