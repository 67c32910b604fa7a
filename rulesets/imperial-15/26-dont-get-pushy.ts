import { rule } from "../lib/imperial/empire.ts";
import { same } from "../lib/imperial/holes.ts";
import { fallBack, following, marbles, occupantOf, roll } from "../lib/imperial/marbles.ts";

export default rule({
  title: "Don't Get Pushy",
  text: `
    A marble that rolls into an occupied hole shoves the marble that has been there longest one
    hole onward, and that one may shove the next. If it cannot be shifted, the newcomer falls back.
  `,

  includes: [marbles],

  after: {
    enter(game, entry) {
      const { marble, hole, direction, instigator } = entry;
      const other = occupantOf(game, hole, marble);
      if (!other) return;
      const { arrived } = other;
      game.sayAt(hole, `${marble}'s marble shoves ${other}'s ${direction}ward.`);
      game.do("contact", { marble, other, instigator });
      if (game.do("force", { marble: other })) roll(game, { ...following(entry), marble: other, pushed: true });
      if (same(other.at, hole) && other.arrived === arrived) fallBack(entry);
    },
  },
});
