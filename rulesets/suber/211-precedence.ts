import { byClaim, byNumber, claiming } from "../lib/claims.ts";
import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Precedence",
  text: `
    Between two rules of the same kind, both mutable or both immutable, the one with the lower
    number prevails.

    That gives way if either rule says of itself that it prevails over the other, or yields to
    it, whether by name or by description. But if each claims to prevail, or each yields, the
    lower number decides after all.
  `,

  includes: [claiming],

  answers: {
    precedence: (game, conflict) =>
      conflict.first.mutable === conflict.second.mutable ? (byClaim(game, conflict) ?? byNumber(conflict)) : undefined,
  },
});
