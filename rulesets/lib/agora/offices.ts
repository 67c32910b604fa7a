import type { Game, Player } from "./agora.ts";

export function holderOf(game: Game, office: string): Player | null {
  return game.table("offices").get(office)?.holder ?? null;
}
