import { choice, type Game, rule, text } from "nomic-hall/rule";
import { HUES, type Theme, theming } from "../lib/theme.ts";

type Slots = Required<Omit<Theme, "words">> & { words: string };

const BETWEEN_PAIRS = /[,;\n]/;
const WITHIN_A_PAIR = /=>|->|[=:→]/;

function pairsIn(words: string): string[][] {
  const pairs = words.split(BETWEEN_PAIRS).filter((pair) => pair.trim());
  return pairs.map((pair) => pair.split(WITHIN_A_PAIR).map((word) => word.trim()));
}

function dress({ state }: Game, { name, colour, words }: Slots): void {
  state.theme = { name, colour, words: pairsIn(words).map(([word, becomes]) => ({ word, becomes })) };
}

export default rule({
  title: "The theme",
  text: `
    This game's theme is “{name}”, and its colour is {colour}. The theme's own words stand for the
    usual ones wherever those appear, and mean just the same.
  `,

  slots: {
    name: text("", { label: "Name", max: 80 }),
    colour: choice(HUES, "red", { label: "Colour" }),
    // Left out of the text, where the theme would swap the very words that it lists.
    words: text("", {
      label: "Words",
      hint: "Write pairs, such as: player = Knight, points = Glory",
      pattern:
        "\\s*(?:[^=:>→,;\\s][^=:>→,;\\n]{0,38}(?:=>|->|[=:→]) *[^=:>→,;\\s][^=:>→,;\\n]{0,38}(?:[,;\\n]\\s*|$))*",
    }),
  },

  includes: [theming],

  after: {
    "come-into-force": (game, _, slots) => dress(game, slots),
    amend: (game, { rule }, slots) => rule === game.rule && dress(game, slots),
  },
});
