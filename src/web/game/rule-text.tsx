import type { ReactNode } from "react";
import type { RuleView } from "../../game/views/types.ts";
import { ruleMarks } from "../../game/views/words.ts";

export function RuleText({ rule }: { rule: RuleView }): ReactNode {
  return (
    <>
      <p className="law">{rule.text}</p>
      <p className="marks">{ruleMarks(rule).join(" · ")}</p>
    </>
  );
}
