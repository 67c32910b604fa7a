import { clause } from "./nomic.ts";
import { pending } from "./proposals.ts";

export const oneProposalATurn = clause({
  forbid: {
    propose(game, { actor }) {
      const made = pending(game).find(({ author }) => author === actor);
      return made && `You have already made ${made}, and it has yet to be decided.`;
    },
  },
});
