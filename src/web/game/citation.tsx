import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Reason, RuleCitation } from "../../game/views/types.ts";
import { ApiError } from "../api.ts";
import { Problem } from "../parts/status.tsx";
import { useGame } from "./context.ts";

export function Citation({ rule }: { rule: RuleCitation | null }): ReactNode {
  const { path } = useGame();
  return (
    rule && (
      <Link className="citation" to={`${path}/rules/${rule.id}`}>
        Rule {rule.number}
      </Link>
    )
  );
}

export function Reasons({ reasons }: { reasons: Reason[] }): ReactNode {
  return [...new Set(reasons.map(({ reason }) => reason))].map((sentence) => (
    <p key={sentence}>
      {sentence}{" "}
      {reasons
        .filter(({ reason }) => reason === sentence)
        .map(({ rule }) => (
          <Citation key={rule?.id ?? 0} rule={rule} />
        ))}
    </p>
  ));
}

export function Refused({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Problem>
      {error instanceof ApiError && error.reasons.length > 0 ? <Reasons reasons={error.reasons} /> : error.message}
    </Problem>
  );
}
