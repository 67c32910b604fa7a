import { integer } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { ORIGIN } from "../lib/imperial/holes.ts";
import { marbles, vacantNear } from "../lib/imperial/marbles.ts";
import { coins, earn, purse } from "../lib/imperial/money.ts";

export default rule({
  title: "Stranger Loops",
  text: `
    If one step leads to a marble entering the same hole in the same direction twice, that is an
    endless loop. Each marble in it is blown to a vacant hole within {reach} of the origin, picked at
    random, and is paid {compensation} for its trouble.
  `,

  slots: {
    reach: integer(5, { label: "Reach of the Big Bang", min: 0, max: 8 }),
    compensation: coins(12, "Compensation"),
  },

  includes: [marbles, purse],

  after: {
    loop(game, { marbles }, { reach, compensation }) {
      for (const marble of marbles) earn(marble, compensation);
      for (const marble of marbles) {
        game.say(`The Big Bang blows ${marble}'s marble away.`);
        game.do("place", { marble, hole: vacantNear(game, marble, ORIGIN, reach) });
      }
    },
  },
});
