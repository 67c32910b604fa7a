import { choice, integer, player, row, type Spot, type Type } from "nomic-hall/rule";
import { placeOf, RING, SIDE, spaceAt } from "../lib/landlord/town.ts";
import { type Game, type Player, rule } from "../lib/landlord/words.ts";

const die = (label: string): Type<number> => integer({ label, min: 1 });
const dice = { first: die("First die"), second: die("Second die") };

function walk(game: Game, player: Player, steps: number): void {
  const from = Math.max(placeOf(player.at), 0);
  for (let step = 1; step <= Math.abs(steps); step++) {
    const place = (((from + step * Math.sign(steps)) % RING.length) + RING.length) % RING.length;
    // The token is set down at each corner, so that it is seen to go round the board and not across it.
    if (place % (SIDE - 1) === 0 || step === Math.abs(steps)) player.at = RING[place] as Spot;
    if (place === 0 && steps > 0) game.do("pass-start", { player });
  }
}

export default rule({
  title: "Dice",
  text: `
    Two dice of {sides} sides are thrown {dice}. The player's token goes that many spaces clockwise,
    and lands on the last.
  `,

  slots: {
    sides: integer(6, { label: "Sides of a die", min: 1, max: 50 }),
    dice: choice(["server", "physical"], "server", {
      label: "The dice are thrown",
      phrases: { server: "by the hall", physical: "at the table" },
    }),
  },

  moves: {
    roll: {
      label: "Throw the dice",
      nudge: {},
      awaits: ({ state }) => state.turn,
      perform(game, { actor }, { sides }) {
        game.say(`${actor} throws the dice.`);
        game.do("throw", { player: actor, first: game.roll(sides), second: game.roll(sides) });
      },
    },
    "enter-roll": {
      label: "Enter the dice",
      hint: "Throw two dice, and say how each fell.",
      input: dice,
      awaits: ({ state }) => state.turn,
      perform(game, { actor, first, second }) {
        game.say(`${actor} throws ${first} and ${second}.`);
        game.do("throw", { player: actor, first, second });
      },
    },
  },

  acts: {
    throw: {
      event: "a player throws the dice",
      input: { player: player(), ...dice },
      perform(game, { player, first, second }) {
        game.state.thrown = true;
        game.do("advance", { player, steps: first + second });
      },
    },
    advance: {
      effect: "{player} advances {steps} spaces",
      input: { player: player(), steps: integer({ min: -100, max: 100 }) },
      perform(game, { player, steps }) {
        walk(game, player, steps);
        const space = spaceAt(game, player.at);
        if (!space || steps === 0) return;
        game.say(`${player} lands on ${space.key}.`);
        game.do("land", { player, space });
      },
    },
    "pass-start": { event: "a player passes Start", input: { player: player() } },
    land: { event: "a player lands on a space", input: { player: player(), space: row("spaces") } },
  },

  forbid: {
    roll: (_, __, { dice }) => dice === "physical" && "The dice are thrown at the table.",
    "enter-roll": [
      (_, __, { dice }) => dice === "server" && "The dice are thrown by the hall.",
      (_, { first, second }, { sides }) => Math.max(first, second) > sides && `A die has only ${sides} sides.`,
    ],
  },
});
