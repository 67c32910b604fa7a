// Figures, sums and dice.
import { condition, grouped, type Phrase, value } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";
import { binary, call, type Expression, fitted, type Operator, roundedDown } from "../writing/expression.ts";
import type { Writer } from "../writing/writer.ts";

type Pair = [Expression, Expression];

const WHOLE = { kind: "integer" } as const;

export function figureIn({ literal }: Pick<Expression, "literal">): number {
  const figure = Number(literal);
  if (Math.abs(figure) <= Number.MAX_SAFE_INTEGER) return figure;
  throw new DraftingError(literal === undefined ? "Fill in the figure." : "That figure is too large to keep exactly.");
}

export function operator(sign: Operator): NonNullable<Phrase["value"]> {
  return (holes) => binary((holes as Pair)[0], sign, (holes as Pair)[1]);
}

export function divided([top, bottom]: Expression[], { file }: Writer): Expression {
  const [over, under] = [top, bottom] as Pair;
  return { ...(Number(under.code) ? binary(over, "/", under) : call(file.aid("divide"), over, under)), fraction: true };
}

function share([top, bottom]: number[], whole: Expression | undefined, writer: Writer): Expression {
  return divided(
    [binary(whole as Expression, "*", { code: String(top), binding: 14 }), { code: String(bottom), binding: 14 }],
    writer,
  );
}

function either(name: string): NonNullable<Phrase["value"]> {
  return (holes) => ({ ...call(name, ...holes), fraction: holes.some(({ fraction }) => fraction) });
}

export const NUMBERS: Phrase[] = [
  ...grouped("Numbers", [
    value("number", "{numeral}", ([numeral = { code: "" }]) => {
      const figure = figureIn(numeral);
      return { code: String(figure), binding: figure < 0 ? 11 : undefined, fraction: !Number.isInteger(figure) };
    }),
  ]),
  ...grouped("Dice", [
    value("number", "the roll of a die with {number} side~sides", ([sides], writer) => {
      writer.mustBeAbleToRoll();
      return call("game.roll", fitted(sides as Expression, WHOLE));
    }),
    value("number", "a random number from {number} to {number}", (ends, writer) => {
      writer.mustBeAbleToRoll();
      return call(writer.file.aid("rollFrom"), "game", ...ends.map((end) => fitted(end, WHOLE)));
    }),
    condition("a chance of {number<1} in {number<1} comes up", (holes, writer) => {
      writer.mustBeAbleToRoll();
      return binary(call("game.roll", fitted((holes as Pair)[1], WHOLE)), "<=", (holes as Pair)[0]);
    }),
  ]),
  ...grouped("Sums", [
    value("number", "{number<3} plus {number<2} @3", operator("+")),
    value("number", "{number<3} minus {number<2} @3", operator("-")),
    value("number", "{number<2} times {number} @2", operator("*")),
    value("number", "{number<2} divided by {number} @2", divided),
    value("number", "twice {number}", (holes, writer) => operator("*")([{ code: "2" }, ...holes], writer, "")),
    value("number", "{numeral} / {numeral} of {number}", ([top, bottom, whole], writer) =>
      share(
        [top, bottom].map((each) => figureIn(each ?? {})),
        whole,
        writer,
      ),
    ),
    ...Object.entries({ third: 3, quarter: 4, fifth: 5, tenth: 10 }).map(([part, bottom]) =>
      value(
        "number",
        `{numeral} ${part}~${part}s of {number}`,
        ([top, whole], writer) => share([figureIn(top ?? {}), bottom], whole, writer),
        { unlisted: true },
      ),
    ),
    value("number", "half of {number}", (holes, writer) => divided([...holes, { code: "2" }], writer)),
    value("number", ["{number<0} % of {number} @1", "{number<0} percent of {number} @1"], (holes, writer) =>
      divided([operator("*")(holes, writer, ""), { code: "100" }], writer),
    ),
    value("number", "{number<3} rounded down @3", ([number]) => roundedDown(number as Expression)),
    value("number", "{number<3} rounded up @3", ([number]) =>
      call("Math.ceil", binary(number as Expression, "-", { code: "1e-9" })),
    ),
    value("number", "{number<3} rounded to the nearest whole number @3", (holes) => call("Math.round", ...holes)),
    value("number", "the greater of {number} and {number}", either("Math.max")),
    value("number", "the lesser of {number} and {number}", either("Math.min")),
    value("number", "the difference between {number} and {number}", (holes, writer) =>
      either("Math.abs")([operator("-")(holes, writer, "")], writer, ""),
    ),
    value("number", "{number<0} to the power of {number} @1", (holes) => ({
      ...call("Math.pow", ...holes),
      fraction: true,
    })),
    value("number", "the remainder when {number} is divided by {number}", (holes, writer) =>
      binary(operator("%")(holes, writer, ""), "||", { code: "0" }),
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
    condition("{number} is|are between {number} and {number}", (holes) => {
      const [number, least, most] = holes as [Expression, Expression, Expression];
      return binary(binary(number, ">=", least), "&&", binary(number, "<=", most));
    }),
    condition("{number} is|are divisible by {number}", (holes, writer) =>
      binary(operator("%")(holes, writer, ""), "===", { code: "0" }),
    ),
  ]),
];
