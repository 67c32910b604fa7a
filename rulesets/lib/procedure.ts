// The whole of proposing and voting, for a game to take as it is.
import { counting } from "./counting.ts";
import { takingEffect } from "./effect.ts";
import { clause } from "./nomic.ts";
import { proposing } from "./proposals.ts";
import { casting } from "./voting.ts";

export const noTransmuting = clause({
  forbid: {
    propose: (_, { kind }) => kind === "transmute" && "Every rule here is mutable, so there is nothing to transmute.",
  },
});

export const votingOnChanges = clause({
  includes: [proposing, casting, counting, takingEffect, noTransmuting],
  answers: { immediate: () => true },
});
