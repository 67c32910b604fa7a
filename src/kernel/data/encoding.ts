// Between the values that rules hold and the JSON that the log holds. Both sides are already known to be valid.
import type { Draft, Parts } from "../api/things.ts";
import { deepFreeze } from "../run/harden.ts";
import type { StoredCorrection, StoredDraft, StoredParts } from "../shared/records.ts";
import type { Json, JsonObject, Schema, Schemas } from "../shared/schema.ts";
import { showCorrection } from "../shared/show.ts";
import { columnsOf, naming } from "./catalogue.ts";
import { idOf, playerAt, rowAt, ruleWithId, slipBehind } from "./handles.ts";
import type { Slip } from "./rows.ts";

/** Parts, drafts and corrections that the kernel made, with their stored forms. These need no second check. */
export const vouchedFor = new Map<unknown, { kind: string; stored: Json }>();

export function encode(schema: Schema, value: unknown): Json {
  if (value === null || value === undefined) return null;
  switch (schema.kind) {
    case "player":
    case "rule":
      return idOf(value);
    case "row":
      return (slipBehind(value) as Slip).key;
    case "bigInteger":
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    case "list":
      return (value as unknown[]).map((item) => encode(schema.of, item));
    case "record":
      return encodeAll(schema.fields, value as Record<string, unknown>);
    case "parts":
    case "draft":
    case "correction":
      return vouchedFor.get(value)?.stored ?? null;
    default:
      return value as Json;
  }
}

export function encodeAll(schemas: Schemas, values: Readonly<Record<string, unknown>>): JsonObject {
  const stored: Record<string, Json> = {};
  for (const name in schemas) {
    if (values[name] !== undefined) stored[name] = encode(schemas[name] as Schema, values[name]);
  }
  return stored;
}

export function decode(schema: Schema, stored: Json): unknown {
  if (stored === null) return null;
  switch (schema.kind) {
    case "player":
      return playerAt(stored as number);
    case "rule":
      return ruleWithId(stored as number);
    case "row":
      return rowAt(schema.table, stored as string);
    case "bigInteger":
      return BigInt(stored as number | string);
    case "list":
      return Object.freeze((stored as Json[]).map((item) => decode(schema.of, item)));
    case "record":
      return Object.freeze(decodeAll(schema.fields, stored as JsonObject));
    case "parts":
      return vouch("parts", Object.freeze({ text: (stored as StoredParts).text }), stored);
    case "draft":
      return vouch("draft", decodeDraft(stored as StoredDraft), stored);
    case "correction":
      return vouch("correction", decodeCorrection(stored as StoredCorrection), stored);
    case "spot":
    case "slots":
    case "plain":
      return deepFreeze(stored);
    default:
      return stored;
  }
}

export function decodeAll(schemas: Schemas, stored: JsonObject): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in schemas) {
    const schema = schemas[name] as Schema;
    const held = stored[name] ?? schema.initial;
    if (held !== undefined) values[name] = decode(schema, held);
  }
  return values;
}

export function decodeRuleFields(stored: JsonObject): Readonly<Record<string, unknown>> {
  const fields: Record<string, unknown> = {};
  for (const [name, { schema }] of columnsOf("rules")) {
    if (stored[name] !== undefined) fields[name] = decode(schema, stored[name]);
  }
  return Object.freeze(fields);
}

function decodeDraft({ rule, version, repeal, once, title, text, code, parts, slots, fields }: StoredDraft): Draft {
  return Object.freeze({
    rule: rule === undefined ? undefined : ruleWithId(rule),
    version,
    repeal,
    once,
    title,
    text,
    code,
    parts: parts && (decode({ kind: "parts" }, parts) as Parts),
    slots: slots && deepFreeze(slots),
    fields: fields && decodeRuleFields(fields),
  });
}

function decodeCorrection(stored: StoredCorrection): object {
  const inWords = (): string => showCorrection(stored, naming);
  return deepFreeze(Object.defineProperty({ ...stored }, "toString", { value: inWords }));
}

function vouch(kind: string, value: unknown, stored: Json): unknown {
  vouchedFor.set(value, { kind, stored });
  return value;
}
