import { boolean, choice, spot } from "nomic-hall/rule";
import { KINDS, kindsIn, NAMES, nameOf, rankFor, SIDES, SIZE, someKinds } from "../lib/chess/squares.ts";
import { type Game, type Kind, rule } from "../lib/chess/words.ts";

// The mark after the pawn stops a phone from drawing it as an emoji.
const GLYPHS: Record<Kind, string> = { king: "♚", queen: "♛", rook: "♜", bishop: "♝", knight: "♞", pawn: "♟\uFE0E" };

function setUp(game: Game, _: unknown, { backRank }: { backRank: string }): void {
  const pieces = game.table("pieces");
  for (const piece of pieces.all()) pieces.remove(piece);
  for (const side of SIDES) {
    for (const [rank, kinds] of [kindsIn(backRank), Array<Kind>(SIZE).fill("pawn")].entries()) {
      for (const [file, kind] of kinds.entries()) {
        const at = [file + 1, rankFor(side, rank + 1)] as const;
        pieces.add({ side, kind, at }, nameOf(at));
      }
    }
  }
}

export default rule({
  title: "The board",
  text: `
    The board has files a to h and ranks 1 to 8. A game begins with each side's nearest rank
    holding, from file a: {backRank}. The rank in front of it is filled with pawns.
  `,

  slots: { backRank: someKinds("rook, knight, bishop, queen, king, bishop, knight and rook", "The back rank") },

  tables: {
    pieces: {
      label: "Pieces",
      noun: "piece",
      display: "cards",
      columns: {
        side: choice(SIDES, { label: "Colour" }),
        kind: choice(KINDS, { label: "Type" }),
        at: spot({ label: "Square" }),
        moved: boolean(false, { label: "Moved" }),
      },
    },
  },

  after: { start: setUp, "start-afresh": setUp },

  boards: {
    chess: {
      label: "The board",
      grid: { shape: "square", width: SIZE, height: SIZE, coordinates: "letters" },
      draw: (game) =>
        game
          .table("pieces")
          .all()
          .map((piece) => ({
            of: piece,
            at: piece.at,
            text: GLYPHS[piece.kind],
            colour: piece.side,
            label: `${NAMES[piece.side]} ${piece.kind}`,
          })),
    },
  },
});
