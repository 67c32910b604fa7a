import { choice, integer, optional, player, ruleRef } from "nomic-hall/rule";
import { effects } from "../lib/cards/effects.ts";
import { named } from "../lib/cards/piles.ts";
import { rule } from "../lib/cards/table.ts";
import { scores } from "../lib/points.ts";

const deed = choice(["points", "draw", "discard", "steal", "miss", "destroy", "take"], {
  label: "What happens to that player?",
  phrase: "deed",
  phrases: {
    points: "Gains or loses points",
    draw: "Draws a card",
    discard: "Discards a card at random",
    steal: "Loses a random card to me",
    miss: "Misses a turn",
    destroy: "Has a Thing destroyed",
    take: "Loses a Thing to me",
  },
});

export default rule({
  title: "Doing what a card says",
  text: `
    Where the hall does not apply a card, the player who has it in play carries it out, honestly and in
    view of everyone. Points given this way are kept by hand, and so can be challenged.
  `,

  includes: [effects, scores],

  moves: {
    "carry-out": {
      label: "Do what it says",
      hint: "One step at a time. Everyone sees what you do.",
      event: "a card is carried out by hand",
      input: {
        card: ruleRef({ label: "Card", among: "inPlay" }),
        player: player({ label: "Who is affected?", phrase: "affected player" }),
        deed,
        amount: optional(
          integer({ label: "Points", hint: "Use a minus sign for a loss.", when: { deed: ["points"] } }),
        ),
        thing: optional(ruleRef({ label: "Thing", where: { card: ["thing"] }, when: { deed: ["destroy", "take"] } })),
      },
      perform(game, { actor, card, deed, player, amount = 0, thing = card }) {
        game.say(`${actor} does what ${named(card)} says.`);
        if (deed === "draw") game.do("draw", { player, count: 1 });
        if (deed === "discard") game.do("discard-at-random", { player });
        if (deed === "steal") game.do("steal", { player: actor, victim: player });
        if (deed === "miss") game.do("miss-turn", { player });
        if (deed === "destroy") game.do("destroy", { player, card: thing });
        if (deed === "take") game.do("take", { player: actor, card: thing, victim: player });
        if (deed !== "points") return;
        const correction = { table: "players", row: String(player.seat), field: "score", value: player.score + amount };
        if (!game.do("set-by-hand", { actor, correction, under: card })) game.refuse("Points cannot be kept by hand.");
      },
    },
  },

  forbid: {
    "carry-out": [
      (_, { actor, card }) => !actor.inPlay.includes(card) && "You do not have that card in play.",
      (_, { card }) => card.automatic && !card.asOf(card.version)?.text?.trim() && "The hall applies that card.",
      (_, { player }) => !player.playing && `${player} has left the game.`,
      (_, { deed, amount }) => deed === "points" && !amount && "Say how many points.",
      (_, { deed, player, thing }) =>
        (deed === "destroy" || deed === "take") &&
        !(thing?.card === "thing" && player.inPlay.includes(thing)) &&
        `Choose a Thing that ${player} has in play.`,
    ],
  },
});
