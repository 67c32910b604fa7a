import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { Game } from "../../server/shapes.ts";
import { send } from "../api.ts";

interface Seen {
  missedAfter: number | undefined;
  caughtUp(): void;
  /** For when the page comes back into view, or back on line, and the game is at this entry. */
  onReturn(entry: number): void;
}

/** Tells the hall how far this person has read, and remembers where they had got to before they were away. */
export function useSeen(path: string, view: Game | undefined): Seen {
  const client = useQueryClient();
  const [missedAfter, setMissedAfter] = useState<number>();
  const shown = useRef<number>(undefined);
  const [entry, seen] = [view?.entry, view?.hall.seen ?? undefined];

  useEffect(() => {
    if (entry === undefined || seen === undefined) return;
    if (shown.current === undefined && seen < entry) setMissedAfter(seen);
    shown.current = entry;
    // If this is lost, the worst is that the same news is shown again.
    if (seen < entry)
      send("PUT", `${path}/seen`, { entry }).then(
        () => client.invalidateQueries({ queryKey: ["inbox"] }),
        () => {},
      );
  }, [client, path, entry, seen]);

  return {
    missedAfter,
    caughtUp: () => setMissedAfter(undefined),
    onReturn(latest) {
      const last = shown.current;
      if (last !== undefined && last < latest) setMissedAfter((earlier) => earlier ?? last);
    },
  };
}
