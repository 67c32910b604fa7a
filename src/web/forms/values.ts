// From what is in a form to the input of a move.
import { choicesFor, correctionForm, correctionFrom, isAsked, ruleBehind, slotForm } from "../../game/views/forms.ts";
import type { GameView, MoveView } from "../../game/views/types.ts";
import type { Json, JsonObject, Schema, Schemas } from "../../kernel/shared/schema.ts";

export interface Scope {
  view?: GameView;
  options?: MoveView["options"];
}

/** What has been entered, over each input's starting value or its only choice. */
export function withDefaults(schemas: Schemas, entered: JsonObject, { view, options }: Scope): JsonObject {
  const usual = Object.entries(schemas).map(([name, schema]) => {
    const choices = schema.optional ? undefined : choicesFor(schema, view, options?.[name]);
    const unticked = schema.kind === "boolean" && !schema.optional ? false : undefined;
    return [name, entered[name] ?? schema.initial ?? (choices?.length === 1 ? choices[0]?.value : unticked)];
  });
  return Object.fromEntries(usual);
}

function valueToSend(schema: Schema, value: Json | undefined, siblings: JsonObject, { view }: Scope): Json | undefined {
  const parts = (value ?? {}) as JsonObject;
  switch (schema.kind) {
    case "record":
      return value === undefined && schema.optional ? undefined : inputOf(schema.fields, parts, { view });
    case "list":
      return ((value ?? []) as Json[]).map((item) => valueToSend(schema.of, item ?? undefined, {}, { view }) ?? null);
    case "correction":
      return view && correctionFrom(inputOf(correctionForm(view, parts.what as string), parts, { view }));
    case "slots": {
      const rule = ruleBehind(schema, siblings, view?.rules ?? []);
      const edited = Object.entries(rule ? inputOf(slotForm(rule), parts, { view }) : {});
      const changed = edited.filter(([name, slot]) => String(slot) !== String(rule?.slots[name]));
      return changed.length > 0 ? Object.fromEntries(changed) : undefined;
    }
    default:
      // Emptying what a rule already says is a change. Elsewhere, an empty box is one left out.
      return value === "" && !ruleBehind(schema, siblings, view?.rules ?? []) ? undefined : value;
  }
}

export function inputOf(schemas: Schemas, entered: JsonObject, scope: Scope): JsonObject {
  const values = withDefaults(schemas, entered, scope);
  const asked = Object.entries(schemas).filter(([, schema]) => isAsked(schema, values));
  const siblings = Object.fromEntries(asked.map(([name]) => [name, values[name]]));
  const sent = asked.map(([name, schema]) => [name, valueToSend(schema, values[name], siblings, scope)]);
  return Object.fromEntries(sent.filter(([, value]) => value !== undefined));
}
