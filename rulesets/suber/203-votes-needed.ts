import { boolean } from "nomic-hall/rule";
import { rule } from "../lib/nomic.ts";
import { reaches, threshold, thresholdTooHigh } from "../lib/threshold.ts";

export default rule({
  title: "Votes needed",
  text: `
    To be adopted, a rule change needs a {threshold} vote of the eligible voters, and that is
    all it needs. {provisional}
  `,

  slots: {
    threshold,
    provisional: boolean(true, {
      label: "Relaxes by itself",
      phrases: {
        true: "If nobody has amended this rule when the second full circuit of turns ends, it rewrites itself to ask only for more than half the votes.",
        false: "",
      },
    }),
  },

  fields: { thresholdAmended: boolean(false) },

  answers: {
    adopted: (_, { tally }, slots) => reaches(tally, slots.threshold),
  },

  forbid: { amend: thresholdTooHigh },

  after: {
    amend(game, { rule, proposal }) {
      if (rule === game.rule && proposal?.kind !== "transmute") game.state.thresholdAmended = true;
    },

    "end-circuit"(game, { circuit }, { provisional }) {
      if (circuit !== 2 || !provisional || game.state.thresholdAmended) return;
      const relaxed = game.do("amend", { rule: game.rule, slots: { threshold: "majority", provisional: false } });
      if (relaxed) game.say(`Two circuits are over, so ${game.rule} has relaxed to a simple majority.`);
    },
  },
});
