import { boolean, integer, optional } from "nomic-hall/rule";
import { piles } from "../lib/cards/piles.ts";
import { type Game, rule } from "../lib/cards/table.ts";

function dealIn(game: Game, _: unknown, { size }: { size: number }): void {
  if (!game.state.dealt) return;
  for (const player of game.players.filter(({ dealtIn }) => !dealtIn)) {
    player.dealtIn = true;
    game.do("draw", { player, count: size });
  }
}

export default rule({
  title: "The deal",
  text: `
    Once there are {fewest} players and enough cards, anyone may deal. Each player draws a hand of {size},
    which only they can see. A player who joins later draws one too, but not on rejoining.
  `,

  slots: {
    fewest: integer(2, { label: "Players needed", min: 1 }),
    size: integer(5, { label: "Cards dealt", min: 0 }),
  },
  includes: [piles],
  fields: {
    dealt: boolean(false, { phrase: "dealt", fixed: true }),
    needed: optional(integer({ label: "Cards needed to deal", fixed: true, quiet: true })),
  },
  tables: { players: { columns: { dealtIn: boolean(false) } } },

  moves: {
    deal: {
      label: "Deal",
      hint: "Everyone draws {size} cards, and play begins.",
      event: "the cards are dealt",
      awaits: ({ players }) => players,
      perform(game, { actor }, slots) {
        game.say(`${actor} deals.`);
        game.state.dealt = true;
        dealIn(game, {}, slots);
      },
    },
  },

  forbid: {
    deal({ state, players }, _, { fewest, size }) {
      if (state.dealt) return "The cards have been dealt.";
      if (players.length < fewest) return `A deal needs ${fewest} players, so invite someone.`;
      const needed = players.length * size;
      return state.deck.length < needed && `A deal needs ${needed} cards, and the deck has ${state.deck.length}.`;
    },
  },

  after: {
    join: dealIn,

    "at-rest"({ state, players }, _, { fewest, size }) {
      state.needed = state.dealt ? null : Math.max(players.length, fewest) * size;
    },

    "start-afresh"({ state, seats }) {
      state.dealt = false;
      for (const player of seats) player.dealtIn = false;
    },
  },
});
