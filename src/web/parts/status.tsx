import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="problem" role="alert">
      {children}
    </div>
  );
}

/** What stands in for data that has not come. */
export function Pending({ error }: { error: Error | null }): ReactNode {
  return error ? <Problem>{error.message}</Problem> : <p className="quiet loading">Loading…</p>;
}

export function Older({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <button type="button" className="more" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      Show older
    </button>
  );
}
