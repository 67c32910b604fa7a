import { duration, integer } from "nomic-hall/rule";
import { rule } from "../lib/dynasty/court.ts";
import { queue } from "../lib/dynasty/standing.ts";

export default rule({
  title: "Limits on proposals",
  text: "A player may have at most {pending} proposals in the queue, and make at most {daily} within {day}.",

  slots: {
    pending: integer(2, { label: "Proposals in the queue", min: 1 }),
    daily: integer(3, { label: "Proposals in a period", min: 1 }),
    day: duration("24h", { label: "That period" }),
  },

  forbid: {
    propose: [
      (game, { actor }, { pending }) =>
        queue(game).filter(({ author }) => author === actor).length >= pending &&
        "You have as many proposals in the queue as you may. Wait for one to be decided.",
      (game, { actor }, { daily, day }) =>
        game
          .table("proposals")
          .where({ author: actor })
          .filter(({ made }) => made > game.now - day).length >= daily &&
        "You have made as many proposals as you may for now. Try again later.",
    ],
  },
});
