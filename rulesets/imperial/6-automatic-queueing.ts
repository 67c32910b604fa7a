import { integer } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { undecided } from "../lib/imperial/submitting.ts";

export default rule({
  title: "Automatic Queueing System",
  text: `
    A player has at most {queue} undecided proposals. Sending in one more replaces the oldest, which then counts as neither accepted, rejected nor ignored.
  `,

  slots: { queue: integer(2, { label: "Undecided proposals", min: 1 }) },

  after: {
    proposed(game, { proposal }, { queue }) {
      const waiting = undecided(game).filter(({ author }) => author === proposal.author);
      for (const oldest of waiting.slice(0, -queue)) {
        game.say(`It replaces ${oldest}.`);
        Object.assign(oldest, { status: "replaced", pending: false });
      }
    },
  },
});
