// A branch is named for the way to it: A at each split where the proposal was adopted, and B where it was not.
import { boolean, clause, type Game, optional, type Player, text } from "nomic-hall/rule";

export const address = text({ address: true });

/** The whole game is 2^depth times as heavy. BigInt keeps that exact however deep it goes. */
export function weightOf(path: string): string {
  return `1/${2n ** BigInt(path.length)}`;
}

export interface News {
  status: "live" | "split" | "won";
  about?: string;
  winners?: readonly Player[];
}

/** To the first game, which keeps the whole tree, and to the parent, so that its page leads here. */
export function report(game: Game, news: News): void {
  const { trunk, parent, path } = game.state;
  for (const to of new Set<string>([trunk, parent])) if (to) game.send(to, "branch-news", { path, ...news });
}

export const lineage = clause({
  fields: {
    path: text("", { label: "Branch", fixed: true, quiet: true }),
    weight: text("", { label: "Weight", fixed: true, quiet: true }),
    trunk: optional(text({ label: "The whole tree", address: true, fixed: true, quiet: true })),
    parent: optional(address),
    hasSplit: boolean(false, { label: "Split", fixed: true, announce: "Play has moved on to the branches." }),
  },
});
