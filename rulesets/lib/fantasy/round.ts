// How the round stands.
import type { Game, Player, Post } from "./committee.ts";

export function onlyTheJudge({ state }: Game, { actor }: { actor: Player }): string | false {
  return actor !== state.judge && "Only the Judge can do that.";
}

/** Everyone but the Judge, eligible or not. */
export function contenders({ players, state }: Game): Player[] {
  return players.filter((each) => each !== state.judge);
}

/** This round's, oldest first. */
export function postsOf(game: Game, like: Partial<Post> = {}): Post[] {
  return game
    .table("posts")
    .where({ ...like, current: true })
    .toSorted((a, b) => a.place - b.place);
}

export function lastValidPost(game: Game, author: Player): Post | undefined {
  return postsOf(game, { author, status: "valid" }).at(-1);
}

/** Those who share the highest figure. */
export function foremost(players: readonly Player[], figure: (player: Player) => number): Player[] {
  const highest = Math.max(...players.map(figure));
  return players.filter((each) => figure(each) === highest);
}
