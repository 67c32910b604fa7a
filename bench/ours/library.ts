// A game played through the library.
import type { Game, MoveResult } from "../../src/index.ts";
import { newPlayers, RULESET, type Table } from "../script.ts";
import { library } from "./built.ts";

export interface LibraryTable extends Table {
  game: Game;
  players: string[];
}

export function mustBeMade(result: MoveResult): void {
  if (!result.ok) throw new Error(result.refusal.message);
}

export function libraryGame(ruleset: string = RULESET): LibraryTable {
  const players = newPlayers();
  const game = library.createGame({ ruleset, players });
  return {
    game,
    players,
    move: ({ seat, move, input }) => mustBeMade(game.move(players[seat] as string, move, input)),
  };
}
