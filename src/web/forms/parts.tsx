import { lazy, type ReactNode, Suspense } from "react";
import type { RuleView } from "../../game/views/types.ts";
import type { Json } from "../../kernel/shared/schema.ts";
import { Pending } from "../parts/status.tsx";
import type { ControlProps } from "./controls.tsx";

const Builder = lazy(() => import("../builder/builder.tsx"));
const NONE: readonly Json[] = [];

/** Starts from the parts that the rule has now, and counts as left out until they differ. */
export function Parts({
  label,
  schema,
  value,
  onChange,
  rule,
  retarget,
}: ControlProps & { rule?: RuleView; retarget?(number: string): void }): ReactNode {
  const present = rule?.parts ?? NONE;
  const replacesCode = rule?.automatic && present.length === 0;
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <p className="hint">
        {replacesCode ? "Whatever you add here replaces what this rule says and does now." : schema.hint}
      </p>
      <Suspense fallback={<Pending error={null} />}>
        <Builder
          list={(value as Json[] | undefined) ?? present}
          amending={rule?.number}
          retarget={rule ? undefined : retarget}
          onChange={(list) => onChange(JSON.stringify(list) === JSON.stringify(present) ? undefined : list)}
        />
      </Suspense>
    </fieldset>
  );
}
