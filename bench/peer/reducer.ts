// A game played by calling boardgame.io's reducer, with no store or client around it.
import type { LogEntry, State } from "boardgame.io";
import { SEATS, type Table } from "../script.ts";
import { actionOf, type Books, votingGame } from "./game.ts";
import { load } from "./load.ts";
import { newSetup } from "./setup.ts";

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = load(
  "boardgame.io/internal",
) as typeof import("boardgame.io/internal");

const game = ProcessGameConfig(votingGame("whole"));
const reducer = CreateGameReducer({ game }) as (state: State<Books>, action: object) => State<Books>;

export function reducerGame(players?: string[]): Table & { books(): Books } {
  let state: State<Books> = InitializeGame({ game, numPlayers: SEATS, setupData: newSetup(players) });
  const log: LogEntry[] = [];
  return {
    books: () => state.G,
    move(move) {
      const next = reducer(state, actionOf(move));
      if (next.G === state.G) throw new Error(`boardgame.io refused ${JSON.stringify(move)}.`);
      state = next;
      log.push(...(next.deltalog ?? []));
    },
  };
}
