import { boolean, integer } from "nomic-hall/rule";
import { rule } from "../lib/agora/agora.ts";
import { intend, needsIntents, openIntents } from "../lib/agora/intents.ts";

export default rule({
  title: "Winning by apathy",
  text: "A player may win the game simply by intending to. The number of objections that stops this is {objections}.",

  slots: { objections: integer(1, { label: "Objections that stop it", min: 1 }) },
  tables: { intents: { columns: { apathy: boolean(false) } } },

  moves: {
    "declare-apathy": {
      label: "Try to win by apathy",
      hint: "You win, unless the others object in time.",
      group: "Winning",
      perform: (game, { actor }, { objections }) => intend(game, actor, "win by apathy", { apathy: true, objections }),
    },
  },

  forbid: {
    "declare-apathy": [
      needsIntents,
      (game, { actor }) =>
        openIntents(game).some(({ by, apathy }) => apathy && by === actor) && "You are already trying.",
    ],
  },

  after: { "carry-out": (game, { intent }) => intent.apathy && game.do("win", { players: [intent.by] }) },
});
