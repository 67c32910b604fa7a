// A move's form in words: what each input is, and how to write it as JSON.
import { indented } from "../../formats/layout.ts";
import type { MoveView, Reason } from "../../game/views/types.ts";
import { isSecret, type Json, own, type Schema, type Schemas } from "../../kernel/shared/schema.ts";

const PLAIN_KINDS = {
  boolean: "true or false",
  time: 'a time, such as "2030-01-31T12:00Z"',
  duration: 'a length of time, such as "48h"',
  spot: "a place on the board, as [x, y]",
  player: "a player's name",
  rule: "a rule's number",
  code: "TypeScript source",
  parts: 'a list of sentences, and of clauses as {"clause": name, ...blanks}',
  slots: "a map from a rule's slots to their new values",
  draft: "a rule change, as {rule, title, text, slots, parts, code}",
  correction: "{table, row, field, value}",
  plain: "any JSON",
} as const;

const listed = (values: readonly Json[]): string => values.map((value) => JSON.stringify(value)).join(", ");

function kindOf(schema: Schema): string {
  switch (schema.kind) {
    case "integer":
    case "bigInteger":
    case "decimal": {
      const range = `${schema.min === undefined ? "" : ` from ${schema.min}`}${schema.max === undefined ? "" : ` up to ${schema.max}`}`;
      return `${schema.kind === "decimal" ? "a number" : "a whole number"}${range}`;
    }
    case "text":
      return `text${schema.max ? ` of up to ${schema.max} characters` : ""}${schema.pattern ? ` matching /${schema.pattern}/` : ""}`;
    case "choice":
      return `one of ${listed(schema.options)}`;
    case "row":
      return `the key of a row of ${schema.table}`;
    case "list":
      return `a list, each item ${kindOf(schema.of)}`;
    case "record":
      return "a map";
    default:
      return PLAIN_KINDS[schema.kind];
  }
}

function valuesOf(schema: Schema, allowed: Json[] | undefined): string {
  if (allowed === undefined) return kindOf(schema);
  if (allowed.length === 0) return "no value is allowed just now";
  return schema.kind === "choice" ? `one of ${listed(allowed)}` : `${kindOf(schema)}, among ${listed(allowed)}`;
}

function fieldsOf(schema: Schema): Schemas {
  return schema.kind === "record" ? schema.fields : schema.kind === "list" ? fieldsOf(schema.of) : {};
}

function describeInputs(input: Schemas, options: MoveView["options"] = {}): string[] {
  return Object.entries(input).flatMap(([name, schema]) => {
    const { label, hint, optional, initial, when = {} } = schema;
    const notes = [
      label?.toLowerCase() !== name.toLowerCase() && label && `“${label}”`,
      initial === undefined ? optional && "optional" : `default ${JSON.stringify(initial)}`,
      ...Object.entries(when).map(([other, values]) => `when ${other} is ${values.join("/")}`),
      isSecret(schema) && "secret",
    ].filter(Boolean);
    return [
      `${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}: ${valuesOf(schema, own(options, name))}.${hint ? ` ${hint}` : ""}`,
      ...describeInputs(fieldsOf(schema)).map((line) => indented(line)),
    ];
  });
}

export function describeForm({ name, label, hint, rule, input, options }: MoveView): string {
  const heading = `${name}: ${label} (${rule ? `rule ${rule.number}` : "the hall's own"})`;
  return [heading, ...[hint ?? [], describeInputs(input, options)].flat().map((line) => indented(line))].join("\n");
}

/** Rules that share a clause give the same reason, which is told once. */
export function describeReasons(reasons: Reason[]): string {
  return [...new Set(reasons.map(({ reason }) => reason))]
    .map((said) => {
      const numbers = reasons.flatMap(({ rule, reason }) => (rule && reason === said ? rule.number : []));
      return numbers.length === 0 ? said : `${said} (rule${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")})`;
    })
    .join(" ");
}
