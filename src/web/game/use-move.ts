import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { GameView, HistoryEntry } from "../../game/views/types.ts";
import type { JsonObject } from "../../kernel/shared/schema.ts";
import { postOnce } from "../api.ts";
import { readAgain } from "../read-again.ts";
import { useGame } from "./context.ts";

export interface Order {
  move: string;
  input?: JsonObject;
}

export function useMove(onMade?: () => void): UseMutationResult<HistoryEntry, Error, Order> {
  const { id, path, player, setOutcome } = useGame();
  const client = useQueryClient();

  return useMutation({
    mutationFn: async (order: Order) =>
      (await postOnce<{ entry: HistoryEntry }>(`${path}/moves`, { player, ...order })).entry,
    async onSuccess(entry) {
      setOutcome(entry);
      onMade?.();
      // Only the view is waited for. The rest follows when the live update comes.
      await readAgain(client, ["game", id, "view"]);
      // Letters that the move set off may have been answered already, which must not push its result off the page.
      const views = client.getQueriesData<GameView>({ queryKey: ["game", id, "view"], type: "active" });
      const latest = views[0]?.[1]?.entry ?? 0;
      if (latest > entry.index) setOutcome({ ...entry, index: latest });
    },
  });
}
