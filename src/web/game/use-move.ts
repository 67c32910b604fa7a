import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import type { HistoryEntry } from "../../game/views/types.ts";
import type { JsonObject } from "../../kernel/shared/schema.ts";
import { freshKey, post } from "../api.ts";
import { useGame } from "./context.ts";

export interface Order {
  move: string;
  input?: JsonObject;
}

export function useMove(onMade?: () => void): UseMutationResult<HistoryEntry, Error, Order> {
  const { id, path, player, setOutcome } = useGame();
  const client = useQueryClient();
  // A move whose answer was lost keeps its key, so trying again cannot make it twice.
  const unanswered = useRef<{ body: string; key: string }>(undefined);

  return useMutation({
    async mutationFn(order: Order) {
      const body = JSON.stringify([player, order]);
      if (unanswered.current?.body !== body) unanswered.current = { body, key: freshKey() };
      const { entry } = await post<{ entry: HistoryEntry }>(
        `${path}/moves`,
        { player, ...order },
        unanswered.current.key,
      );
      unanswered.current = undefined;
      return entry;
    },
    async onSuccess(entry) {
      setOutcome(entry);
      onMade?.();
      await client.invalidateQueries({ queryKey: ["game", id] });
    },
  });
}
