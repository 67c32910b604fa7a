import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";

const RECONNECT_AFTER = 2_000;

/** Reads the game again whenever it moves on, and after every reconnection. False while the connection is down. */
export function useLive(id: string): boolean {
  const client = useQueryClient();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;
    const disconnect = (): void => {
      source?.close();
      clearTimeout(retry);
    };
    // A browser allows few connections to one server, so a hidden tab gives its own up.
    const connect = (): void => {
      disconnect();
      if (document.hidden) return;
      source = new EventSource(`/api/v1/games/${id}/events`);
      source.onmessage = () => {
        setConnected(true);
        void client.invalidateQueries({ queryKey: ["game", id] });
      };
      source.onerror = () => {
        setConnected(false);
        disconnect();
        retry = window.setTimeout(connect, RECONNECT_AFTER);
      };
    };
    connect();
    const listening = new AbortController();
    document.addEventListener("visibilitychange", connect, listening);
    window.addEventListener("online", connect, listening);
    return () => {
      listening.abort();
      disconnect();
    };
  }, [client, id]);

  return connected;
}
