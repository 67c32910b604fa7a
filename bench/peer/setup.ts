// The peer's games start with the text of our rules.
import { libraryGame } from "../ours/library.ts";
import { newPlayers } from "../script.ts";
import type { Rule, Setup } from "./game.ts";

const rules = Object.entries(libraryGame().game.state().rules) as [string, unknown][] as [string, Rule][];

export function newSetup(players: string[] = newPlayers()): Setup {
  const texts = rules.map(([number, { title, text, mutable }]) => [number, { title, text, mutable }]);
  return { players, rules: Object.fromEntries(texts) };
}
