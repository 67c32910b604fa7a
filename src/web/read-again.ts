import type { QueryClient, QueryKey } from "@tanstack/react-query";

/**
 * Reads everything under a key again. Invalidating alone lets a first reading that is on its way stand,
 * though the hall may have answered it before the change.
 */
export async function readAgain(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const loading = client.getQueryCache().findAll({
    queryKey,
    fetchStatus: "fetching",
    predicate: ({ state }) => state.data === undefined,
  });
  await client.invalidateQueries({ queryKey });
  await client.invalidateQueries({ predicate: (query) => loading.includes(query) });
}
