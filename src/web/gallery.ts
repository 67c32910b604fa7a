import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { RulesetSummary } from "../formats/gallery.ts";
import { get } from "./api.ts";

export function useRulesets(): UseQueryResult<RulesetSummary[]> {
  return useQuery({
    queryKey: ["rulesets"],
    queryFn: async () => (await get<{ rulesets: RulesetSummary[] }>("/rulesets")).rulesets,
    staleTime: Infinity,
  });
}
