import { optional, type Player, player } from "nomic-hall/rule";
import { type Game, onlyTheDictator, rule } from "../lib/dictator/realm.ts";

function enthrone(game: Game, _: unknown, { dictator }: { dictator?: Player }): void {
  if (dictator && !dictator.playing) game.do("amend", { rule: game.rule, slots: { dictator: null } });
  game.state.dictator = dictator?.playing ? dictator : (game.players[0] ?? null);
}

export default rule({
  title: "The Dictator",
  text: `
    The Dictator is {dictator}.

    The Dictator may hand over power by amending this rule to name another player, or give it up
    by repealing this rule. If the player named here leaves, the name is struck out.
  `,

  slots: { dictator: optional(player({ label: "The Dictator", empty: "the first player still in the game" })) },
  fields: { dictator: optional(player({ label: "Dictator", fixed: true, announce: "{value} is the Dictator." })) },

  moves: {
    "hand-over": {
      label: "Hand over power",
      hint: "The player you name becomes the Dictator at once.",
      aside: true,
      event: "the Dictator hands over power",
      effect: "{actor} hands over power to {heir}",
      input: { heir: player({ label: "To", phrase: "heir" }) },
      perform(game, { actor, heir }) {
        game.say(`${actor} hands over power to ${heir}.`);
        game.do("amend", { rule: game.rule, slots: { dictator: heir.name } });
      },
    },

    abdicate: {
      label: "Give up power",
      hint: "This repeals the rule that makes a Dictator.",
      aside: true,
      effect: "{actor} gives up power",
      perform(game, { actor }) {
        game.say(`${actor} gives up power.`);
        game.do("repeal", { rule: game.rule });
      },
    },
  },

  forbid: {
    "hand-over": [
      onlyTheDictator,
      (_, { actor, heir }) => (heir === actor || !heir.playing) && "Name another player who is still in the game.",
    ],
    abdicate: onlyTheDictator,
  },

  after: { "at-rest": enthrone },
});
