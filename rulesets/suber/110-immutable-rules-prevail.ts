import { optional, ruleRef } from "nomic-hall/rule";
import { mutability } from "../lib/mutability.ts";
import { rule } from "../lib/nomic.ts";
import { orderRestored } from "../lib/orders.ts";

export default rule({
  title: "Immutable rules prevail",
  text: `
    Where a mutable rule conflicts with an immutable one, the immutable rule prevails,
    whatever the other claims. A Judge who finds the conflict real declares the mutable
    rule void in its entirety, and it is struck from the book.

    Proposing to transmute a rule is no conflict with that rule.
  `,

  includes: [mutability],

  answers: {
    precedence(_, { first, second }) {
      if (first.mutable === second.mutable) return undefined;
      return first.mutable ? second : first;
    },
  },

  moves: {
    judge: {
      input: {
        voidRule: optional(
          ruleRef({ label: "Declare a rule void", hint: "A mutable rule that conflicts with an immutable one." }),
        ),
      },
    },
  },

  forbid: {
    judge: (game, { voidRule }) => voidRule && game.objections("repeal", { rule: voidRule }),
  },

  after: {
    judge(game, { voidRule }) {
      if (!voidRule) return;
      game.say(`The Judge declares ${voidRule} wholly void.`);
      orderRestored(game, voidRule, 0);
    },
  },
});
