import { choice, integer, list, optional, row, spot } from "nomic-hall/rule";
import { KINDS, kindsIn, rankFor, SIZE, someKinds } from "../lib/chess/squares.ts";
import { rule } from "../lib/chess/words.ts";

const kind = choice(KINDS, { label: "Piece" });
const promotion = optional(choice(KINDS, { label: "If a pawn is promoted, it becomes", phrase: "promotion" }));

export default rule({
  title: "Promotion",
  text: `
    A pawn that gets as far as rank {rank}, counting from its own side, becomes its player's choice
    of a {choices}. If none is named, it becomes the first of those.
  `,

  slots: {
    rank: integer(SIZE, { label: "Rank on which a pawn is promoted", min: 3, max: SIZE }),
    choices: someKinds("queen, rook, bishop or knight", "It can become a"),
  },

  questions: { promotions: { about: { piece: row("pieces"), to: spot() }, answer: list(kind) } },

  answers: {
    promotions: (_, { piece, to }, { rank, choices }) =>
      piece.kind === "pawn" && rankFor(piece.side, to[1]) >= rank ? kindsIn(choices) : undefined,
  },

  moves: { move: { input: { promotion } } },

  acts: {
    play: { input: { promotion } },
    promote: {
      event: "a piece is promoted",
      effect: "{piece} is promoted to {kind}",
      input: { piece: row("pieces"), kind },
      perform(game, { piece, kind }) {
        game.say(`The ${piece.kind} becomes a ${kind}.`);
        piece.kind = kind;
      },
    },
  },

  forbid: {
    move: (_, { promotion }, { choices }) =>
      promotion && !kindsIn(choices).includes(promotion) && `A pawn cannot become a ${promotion}.`,
  },

  after: {
    play(game, { piece, to, promotion }) {
      const [first] = game.ask("promotions", { piece, to });
      if (first) game.do("promote", { piece, kind: promotion ?? first });
    },
  },
});
