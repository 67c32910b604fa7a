// A piece of code that gives a value, and what is known about that value.
import { denominationsOf, largestFirst } from "../../kernel/shared/amounts.ts";
import { initialOf, type Schema } from "../../kernel/shared/schema.ts";
import { inWords } from "../../kernel/shared/show.ts";
import { isThing, itemOf, type Kind } from "../language/kinds.ts";
import type { Node } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";

export interface Expression {
  code: string;
  /** JavaScript's precedence for its outermost operator. Absent if it never needs brackets. */
  binding?: number;
  /** For a comparison, the one that holds when it does not. */
  opposite?: string;
  /** There may be no such player, rule or row. */
  maybe?: boolean;
  /** It may not be a whole number. */
  fraction?: boolean;
  /** For text that is written out in the sentence. */
  literal?: string;
  schema?: Schema;
  /** For a field. */
  place?: { owner: Expression; field: string };
  /** For a list that is really one thing. */
  single?: Expression;
  /** For the list of all a table's rows. */
  table?: string;
  /** For a condition that holds only if a field has a value, so that a table's index can be used. */
  needs?: { owner: string; field: string; value: string; isAll: boolean };
  node?: Node;
}

const BINDING = {
  "??": 0,
  "||": 3,
  "&&": 4,
  "===": 8,
  "!==": 8,
  "<": 9,
  "<=": 9,
  ">": 9,
  ">=": 9,
  "+": 11,
  "-": 11,
  "*": 12,
  "/": 12,
  "%": 12,
} as const;
const OPPOSITES: Record<string, string> = { "===": "!==", "!==": "===", "<": ">=", ">=": "<", ">": "<=", "<=": ">" };
const UNARY = 14;
const TIGHTEST = 20;

export type Operator = keyof typeof BINDING;

export const quoted = (text: string): string => JSON.stringify(text);

/** Fit to stand before a full stop, or beside an operator of that precedence. */
export function tight({ code, binding = TIGHTEST }: Expression, least: number = TIGHTEST): string {
  return binding < least ? `(${code})` : code;
}

export function binary(left: Expression, operator: Operator, right: Expression): Expression {
  const binding = BINDING[operator];
  // JavaScript will not mix ?? with && or ||.
  const least = operator === "??" ? BINDING["==="] : binding;
  const joined = (sign: string): string => `${tight(left, least)} ${sign} ${tight(right, least + 1)}`;
  const opposite = OPPOSITES[operator];
  return {
    code: joined(operator),
    opposite: opposite && joined(opposite),
    binding,
    fraction: left.fraction || right.fraction,
  };
}

export function not(condition: Expression): Expression {
  if (condition.opposite) return { code: condition.opposite, binding: condition.binding };
  return { code: `!${tight(condition, UNARY)}`, binding: UNARY };
}

export function call(name: string, ...given: (Expression | string)[]): Expression {
  return { code: `${name}(${given.map((each) => (typeof each === "string" ? each : each.code)).join(", ")})` };
}

/** The value that stands in where there is none. A player, a rule or a row has no stand-in. */
export function emptyOf(kind: Kind): string | undefined {
  if (isThing(kind)) return undefined;
  return itemOf(kind) ? "[]" : ({ text: '""', condition: "false", time: "null" }[kind] ?? "0");
}

export function orEmpty(found: Expression, kind: Kind): Expression {
  const empty = emptyOf(kind);
  return empty === undefined ? { ...found, maybe: true } : binary(found, "??", { code: empty });
}

function worthOf(schema: Schema | undefined): number {
  return largestFirst((schema && denominationsOf(schema)) ?? {})[0]?.[1] ?? 1;
}

/** Sentences reckon in ordinary numbers, and in an amount's largest denomination. `fitted` goes the other way. */
export function asFigure(held: Expression, schema: Schema | undefined): Expression {
  const number = schema?.kind === "bigInteger" ? call("Number", held) : held;
  const worth = worthOf(schema);
  if (worth === 1) return { ...number, fraction: schema?.kind === "decimal" };
  return { ...binary(number, "/", { code: String(worth) }), fraction: true };
}

export function fieldOf(owner: Expression, field: string, kind: Kind, schema?: Schema): Expression {
  const read = { code: `${tight(owner)}${owner.maybe ? "?." : "."}${field}` };
  const mayLack = schema !== undefined && kind !== "time" && initialOf(schema) === null;
  const found = owner.maybe || mayLack ? orEmpty(read, kind) : read;
  return { ...asFigure(found, schema), schema, place: { owner, field } };
}

/** The option that written text means, if the other side is a choice. */
export function asOption(text: Expression, schema: Schema | undefined): Expression {
  if (schema?.kind !== "choice" || text.literal === undefined) return text;
  const said = text.literal.trim().toLowerCase();
  const option =
    schema.options.find((each) => each.toLowerCase() === said) ??
    schema.options.find((each) => schema.phrases?.[each]?.toLowerCase() === said);
  if (option !== undefined) return { code: quoted(option), literal: option, schema };
  throw new DraftingError(`“${text.literal}” is not one of the choices: ${inWords(schema.options, "or")}.`);
}

/** Code for a value that a field or an input of this type will take. */
export function fitted(given: Expression, schema: Schema | undefined): string {
  const isWhole = schema !== undefined && ["integer", "bigInteger", "time", "duration"].includes(schema.kind);
  const worth = worthOf(schema);
  const scaled = worth === 1 ? given : binary(given, "*", { code: String(worth) });
  // Rounding first keeps 0.1 × 30 from coming out just under 3.
  const code = isWhole && given.fraction ? roundedDown(scaled).code : asOption(scaled, schema).code;
  return schema?.kind === "bigInteger" ? `BigInt(${code})` : code;
}

export function roundedDown(number: Expression): Expression {
  return call("Math.floor", binary(number, "+", { code: "1e-9" }));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

export function block(opening: string, body: readonly string[]): string[] {
  const [only = ""] = body;
  const isShort = body.length === 1 && !/^(if|for|const) /.test(only) && opening.length + only.length < 90;
  return isShort ? [`${opening} ${only}`] : [`${opening} {`, ...indented(body), "}"];
}

export function objectOf(entries: readonly [string, string][]): string {
  const parts = entries.map(([name, code]) => (name === code ? name : `${name}: ${code}`));
  return parts.length === 0 ? "{}" : `{ ${parts.join(", ")} }`;
}

export function method(owner: Expression, name: string, given: string = ""): Expression {
  return call(`${tight(owner)}.${name}`, ...(given ? [given] : []));
}
