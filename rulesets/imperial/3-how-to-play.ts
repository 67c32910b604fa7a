import { integer } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { onlyTheScribe, SCRIBES_DESK } from "../lib/imperial/offices.ts";
import { submitting } from "../lib/imperial/submitting.ts";

export default rule({
  title: "How to Play",
  text: `
    Any player may send in a proposal at any time. The rules, the proposals and every player's
    standing are kept on show. From time to time the Scribe publishes all this, which ends an update.
  `,

  includes: [submitting],
  fields: { updates: integer(0, { phrase: "count of updates", fixed: true }) },

  moves: {
    publish: {
      label: "Publish an update",
      group: SCRIBES_DESK,
      event: "an update is published",
      perform(game, { actor }) {
        game.state.updates += 1;
        game.say(`${actor} publishes update ${game.state.updates}.`);
      },
    },
  },

  forbid: { publish: onlyTheScribe },
});
