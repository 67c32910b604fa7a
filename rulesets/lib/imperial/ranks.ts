// The ladder of colours, and titles.
import { choice, list, type Mark, text } from "nomic-hall/rule";
import { type Colour, clause, type Player } from "./empire.ts";

export const COLOURS = ["FOOL", "RED", "ORANGE", "YELLOW", "GREEN", "BLUE", "INDIGO", "VIOLET"] as const;

export function rankOf(colour: Colour): number {
  return COLOURS.indexOf(colour);
}

/** The colour that many steps up the ladder, or down it, stopping at either end. */
export function stepped(colour: Colour, steps: number): Colour {
  return COLOURS[rankOf(colour) + steps] ?? colour;
}

export function ranksBelow(player: Player, needed: Colour): string | false {
  return rankOf(player.colour) < rankOf(needed) && `That takes ${needed} or higher, and ${player} is ${player.colour}.`;
}

export function hueOf(colour: Colour): Mark["colour"] {
  return colour === "FOOL" ? "white" : (colour.toLowerCase() as Mark["colour"]);
}

export const ranks = clause({
  tables: { players: { columns: { colour: choice(COLOURS, "RED", { label: "Colour" }) } } },
  boards: {
    holes: {
      draw: ({ players }) =>
        players.map((of) => ({ of, colour: hueOf(of.colour), caption: of.colour, notes: [of.colour] })),
    },
  },
});

export function bestow(player: Player, title: string): void {
  if (!player.titles.includes(title)) player.titles = [...player.titles, title];
}

export const titles = clause({ tables: { players: { columns: { titles: list(text(), { label: "Titles" }) } } } });
