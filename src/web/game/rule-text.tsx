import type { ReactNode } from "react";
import type { RuleView } from "../../game/views/types.ts";
import { ruleMarks } from "../../game/views/words.ts";
import { Linked } from "./linked.tsx";

export function RuleText({ rule }: { rule: RuleView }): ReactNode {
  return (
    <>
      <p className="law">
        <Linked text={rule.text} mentions={rule.mentions} />
      </p>
      <p className="marks">{ruleMarks(rule).join(" · ")}</p>
    </>
  );
}
