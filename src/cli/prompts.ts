// Asks for a move's input, one prompt for each part of its schema.
import * as prompt from "@clack/prompts";
import { FileError, readText } from "../formats/yaml-file.ts";
import {
  choicesFor,
  correctionForm,
  correctionFrom,
  isAsked,
  isBarred,
  labelOf,
  mayBeLeftOut,
  optionsWithin,
  ruleBehind,
  slotForm,
  withRowFacts,
} from "../game/views/forms.ts";
import type { GameView, MoveView } from "../game/views/types.ts";
import { denominationsOf, largestFirst, showAmount } from "../kernel/shared/amounts.ts";
import type { Json, JsonObject, Reach, Schema, Schemas } from "../kernel/shared/schema.ts";
import { showDuration } from "../kernel/shared/show.ts";
import { printable } from "./output.ts";

/** The player pressed Escape or Ctrl-C. */
export class Cancelled extends Error {}

export interface Item<T> {
  value: T;
  label: string;
  hint?: string;
}

function unlessCancelled<T>(answer: T): Exclude<T, symbol> {
  if (prompt.isCancel(answer)) throw new Cancelled();
  return answer as Exclude<T, symbol>;
}

export async function pick<T>(message: string, items: readonly Item<T>[], initial?: T): Promise<T> {
  const options = items.map(({ label, hint }, value) => ({
    value,
    label: printable(label),
    hint: hint && printable(hint),
  }));
  const initialValue = Math.max(
    0,
    items.findIndex(({ value }) => value === initial),
  );
  const at = unlessCancelled(await prompt.select({ message: printable(message), options, initialValue, maxItems: 12 }));
  return (items[at] as Item<T>).value;
}

export async function confirm(message: string, initialValue: boolean = false): Promise<boolean> {
  return unlessCancelled(await prompt.confirm({ message: printable(message), initialValue }));
}

export async function type(message: string, initial: string = "", placeholder?: string): Promise<string> {
  const initialValue = printable(initial);
  const typed = unlessCancelled(
    await prompt.text({
      message: printable(message),
      initialValue,
      placeholder: placeholder && printable(placeholder),
    }),
  );
  return typed === initialValue ? initial : (typed ?? "");
}

async function askCode(label: string): Promise<string | undefined> {
  for (;;) {
    const file = (await type(label, "", "The path of a file, or nothing")).trim();
    try {
      return file === "" ? undefined : readText(file);
    } catch (thrown) {
      if (!(thrown instanceof FileError)) throw thrown;
      prompt.log.warn(printable(thrown.message));
    }
  }
}

function startingText(schema: Schema): string {
  const units = denominationsOf(schema);
  if (schema.initial === undefined) return "";
  if (units) return showAmount(schema.initial as number, units);
  return schema.kind === "duration" ? showDuration(Number(schema.initial)) : String(schema.initial);
}

function exampleOf(schema: Schema): string | undefined {
  const units = denominationsOf(schema);
  if (units) return `Such as 2 ${largestFirst(units)[0]?.[0]}`;
  return schema.kind === "spot" ? "Such as 3, -2" : undefined;
}

export function changedOnly(schemas: Schemas, values: JsonObject): JsonObject {
  const isChanged = (name: string): boolean => String(values[name]) !== startingText(schemas[name] as Schema);
  return Object.fromEntries(Object.entries(values).filter(([name]) => isChanged(name)));
}

async function askCorrection(view: GameView, reach: Reach): Promise<Json> {
  const { what } = await askAll({ what: correctionForm(view, reach, { bookkeeping: true }).what as Schema }, view);
  const { what: _, ...rest } = correctionForm(view, reach, { what, bookkeeping: true });
  return correctionFrom({ what, ...(await askAll(rest, view)) });
}

async function askOne(
  label: string,
  schema: Schema,
  values: JsonObject,
  view?: GameView,
  allowed?: Json[],
  within?: MoveView["options"],
): Promise<Json | undefined> {
  const rule = ruleBehind(schema, values, view?.rules ?? []);
  const choices = choicesFor(schema, view, allowed);
  const mayOmit = mayBeLeftOut(schema);
  if (choices) {
    if (choices.length <= (mayOmit ? 0 : 1)) return choices[0]?.value;
    return pick<string | undefined>(
      label,
      [...(mayOmit ? [{ value: undefined, label: "(leave out)" }] : []), ...choices],
      schema.initial as string,
    );
  }
  switch (schema.kind) {
    case "boolean":
      return confirm(label, schema.initial === true);
    case "code":
      return askCode(label);
    case "parts": {
      const sentences = (await type(label, "", "Sentences, such as: Each player gains 5 points. Or nothing")).trim();
      return sentences === "" ? undefined : sentences;
    }
    case "slots": {
      const changed = rule ? changedOnly(slotForm(rule), await askAll(slotForm(rule), view)) : {};
      return Object.keys(changed).length > 0 ? changed : undefined;
    }
    case "record":
      return schema.optional && !(await confirm(`${label}?`)) ? undefined : askAll(schema.fields, view, within);
    case "correction":
      return view && askCorrection(view, schema);
    case "list": {
      const items: Json[] = [];
      while (await confirm(`${label}: add ${items.length > 0 ? "another" : "one"}?`))
        items.push((await askOne(label, schema.of, {}, view)) ?? null);
      return items;
    }
    default: {
      const present = rule && (schema.from?.endsWith(".title") ? rule.title : rule.template);
      const typed = await type(label, present ?? startingText(schema), schema.hint ?? exampleOf(schema));
      return typed === (present ?? "") ? undefined : typed;
    }
  }
}

export async function askAll(
  schemas: Schemas,
  view?: GameView,
  options: MoveView["options"] = {},
): Promise<JsonObject> {
  const values: Record<string, Json> = {};
  for (const [name, schema] of Object.entries(schemas)) {
    if (!isAsked(schema, withRowFacts(schemas, values, view)) || isBarred(schema, options[name])) continue;
    const value = await askOne(
      labelOf(name, schema),
      schema,
      values,
      view,
      options[name],
      optionsWithin(name, options),
    );
    if (value !== undefined) values[name] = value;
  }
  return values;
}
