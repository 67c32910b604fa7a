import { useOutletContext } from "react-router";
import type { GameView, HistoryEntry } from "../../game/views/types.ts";

export interface Table {
  id: string;
  /** The game's address, in the app and under the API alike. */
  path: string;
  view: GameView;
  /** Whose eyes the game is seen through. Undefined for a spectator. */
  player: string | undefined;
  sitAs(player: string | undefined): void;
  /** What this screen's last move came to. */
  outcome: HistoryEntry | undefined;
  setOutcome(entry: HistoryEntry | undefined): void;
}

export function useGame(): Table {
  return useOutletContext<Table>();
}
