// Figures, sums and dice.

import type { Holes } from "../language/phrase.ts";
import { condition, grouped, type Phrase, value } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";
import { aid } from "../writing/aids.ts";
import { binary, call, type Expression, fitted, type Operator, roundedDown } from "../writing/expression.ts";

const WHOLE = { kind: "integer" } as const;

function figureIn({ literal }: Expression): number {
  if (Math.abs(Number(literal)) <= Number.MAX_SAFE_INTEGER) return Number(literal);
  throw new DraftingError("That figure is too large to keep exactly.");
}

function figure(number: number): Expression {
  return { code: String(number), binding: number < 0 ? 11 : undefined, fraction: !Number.isInteger(number) };
}

export function operator(sign: Operator): (holes: Holes) => Expression {
  return ([left, right]) => binary(left, sign, right);
}

export function divided(top: Expression, bottom: Expression): Expression {
  return { ...(Number(bottom.code) ? binary(top, "/", bottom) : call(aid("divide"), top, bottom)), fraction: true };
}

function share(top: number, bottom: number, whole: Expression): Expression {
  return divided(binary(whole, "*", figure(top)), figure(bottom));
}

function either(name: string): (holes: Expression[]) => Expression {
  return (holes) => ({ ...call(name, ...holes), fraction: holes.some(({ fraction }) => fraction) });
}

export const NUMBERS: Phrase[] = [
  ...grouped("Numbers", [value("number", "{numeral}", ([numeral]) => figure(figureIn(numeral)))]),
  ...grouped("Dice", [
    value("number", "the roll of a die with {number} side~sides", ([sides], writer) => {
      writer.mustBeAbleToRoll();
      return call("game.roll", fitted(sides, WHOLE));
    }),
    value("number", "a random number from {number} to {number}", (ends, writer) => {
      writer.mustBeAbleToRoll();
      return call(aid("rollFrom"), "game", ...ends.map((end) => fitted(end, WHOLE)));
    }),
    condition("a chance of {number<1} in {number<1} comes up", (holes, writer) => {
      writer.mustBeAbleToRoll();
      return binary(call("game.roll", fitted(holes[1], WHOLE)), "<=", holes[0]);
    }),
  ]),
  ...grouped("Sums", [
    value("number", "{number<3} plus {number<2} @3", operator("+")),
    value("number", "{number<3} minus {number<2} @3", operator("-")),
    value("number", "{number<2} times {number} @2", operator("*")),
    value("number", "{number<2} divided by {number} @2", ([top, bottom]) => divided(top, bottom)),
    value("number", "twice {number}", ([number]) => binary(figure(2), "*", number)),
    value("number", "half of {number}", ([number]) => divided(number, figure(2))),
    value("number", "{numeral} / {numeral} of {number}", ([top, bottom, whole]) =>
      share(figureIn(top), figureIn(bottom), whole),
    ),
    ...Object.entries({ third: 3, quarter: 4, fifth: 5, tenth: 10 }).map(([part, bottom]) =>
      value("number", `{numeral} ${part}~${part}s of {number}`, ([top, whole]) => share(figureIn(top), bottom, whole), {
        unlisted: true,
      }),
    ),
    value("number", ["{number<0} % of {number} @1", "{number<0} percent of {number} @1"], ([part, whole]) =>
      divided(binary(part, "*", whole), figure(100)),
    ),
    value("number", ["{number<3} rounded down @3", "{number<3} , rounded down @3"], ([number]) => roundedDown(number)),
    value("number", ["{number<3} rounded up @3", "{number<3} , rounded up @3"], ([number]) =>
      call("Math.ceil", binary(number, "-", { code: "1e-9" })),
    ),
    value(
      "number",
      ["{number<3} rounded to the nearest whole number @3", "{number<3} , rounded to the nearest whole number @3"],
      (holes) => call("Math.round", ...holes),
    ),
    value("number", "the greater of {number} and {number}", either("Math.max")),
    value("number", "the lesser of {number} and {number}", either("Math.min")),
    value("number", "the difference between {number} and {number}", ([one, other]) =>
      either("Math.abs")([binary(one, "-", other)]),
    ),
    value("number", "{number<0} to the power of {number} @1", (holes) => ({
      ...call("Math.pow", ...holes),
      fraction: true,
    })),
    value("number", "the remainder when {number} is divided by {number}", (holes) =>
      binary(operator("%")(holes), "||", { code: "0" }),
    ),
  ]),
  ...grouped("Numbers", [
    condition("{number} is|are at least {number}", operator(">=")),
    condition("{number} is|are at most {number}", operator("<=")),
    condition(
      ["{number} is|are more than {number}", "{number} is|are above {number}", "{number} is|are greater than {number}"],
      operator(">"),
    ),
    condition(
      ["{number} is|are less than {number}", "{number} is|are below {number}", "{number} is|are fewer than {number}"],
      operator("<"),
    ),
    condition("{number} is|are between {number} and {number}", (holes) => call(aid("isBetween"), ...holes)),
    condition("{number} is|are divisible by {number}", (holes) => binary(operator("%")(holes), "===", { code: "0" })),
  ]),
];
