import type { ReactNode } from "react";
import { Link } from "react-router";
import { useGame } from "../game/context.ts";
import { RuleText } from "../game/rule-text.tsx";

export function RulebookPage(): ReactNode {
  const { path, view } = useGame();
  return (
    <div className="measure">
      <title>{`Rules · ${view.title}`}</title>
      <h2>The rules</h2>
      {view.rules.map((rule) => (
        <article key={rule.id} className="rule">
          <h3>
            <Link to={`${path}/rules/${rule.id}`}>
              <span className="number">{rule.number}</span> {rule.title}
            </Link>
          </h3>
          <RuleText rule={rule} />
        </article>
      ))}
    </div>
  );
}
