// Moments, and lengths of time.

import { condition, grouped, type Phrase, phrase, value } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";
import { aid } from "../writing/aids.ts";
import { binary, call, type Expression, not } from "../writing/expression.ts";
import { divided, operator } from "./numbers.ts";

const NOW: Expression = { code: "game.now" };
const UNITS = [
  ["hour", "HOUR"],
  ["day", "DAY"],
  ["week", "WEEK"],
  ["minute", "MINUTE"],
] as const;

function dateIn({ literal = "" }: Expression): Expression {
  const [, day, clock = "00:00"] = /^\s*(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?(?: ?(?:Z|UTC))?\s*$/i.exec(literal) ?? [];
  const moment = `${day}T${clock}`;
  if (new Date(`${moment}Z`).toJSON()?.startsWith(moment)) return call("Date.parse", `"${moment}Z"`);
  throw new DraftingError("Write a date as year, month and day, with the time in UTC if you like: “2031-01-31 18:00”.");
}

export const TIMES: Phrase[] = grouped("Time", [
  ...UNITS.map(([unit, size]) =>
    value("duration", `{number<0} ${unit}~${unit}s`, ([count]) => binary(count, "*", { code: aid(size) })),
  ),
  ...UNITS.map(([unit, size]) =>
    value("duration", unit, () => ({ code: aid(size) }), { standing: "fallback", unlisted: true }),
  ),
  value("duration", "the time since {time}", ([time]) => binary(NOW, "-", time)),
  value("time", ["the present time", "now"], () => NOW),
  value("time", "{duration<1} from now @1", ([length]) => binary(NOW, "+", length)),
  value("time", "{duration<0} after {time} @1", operator("+")),
  value("time", "the date {name}", ([date]) => dateIn(date)),
  ...UNITS.map(([unit, size]) =>
    value("number", `the number of ${unit}s in {duration}`, ([length]) => divided(length, { code: aid(size) })),
  ),
  value("number", "the day of the month", () => ({ code: "new Date(game.now).getUTCDate()" })),
  value("number", "the hour of the day", () => ({ code: "new Date(game.now).getUTCHours()" })),
  value("text", "the day of the week", () => ({
    code: `${aid("WEEKDAYS")}[new Date(game.now).getUTCDay()]`,
  })),
  condition("{duration} is at least {duration}", operator(">=")),
  condition("{duration} is less than {duration}", operator("<")),
  condition("{time} has passed", ([time]) => binary(time, "<=", NOW)),
  condition("{time} is set", ([time]) => call("Boolean", time)),
  condition("{time} is not set", ([time]) => not(time)),
  condition("{time} is before {time}", operator("<")),
  condition("{time} is after {time}", operator(">")),
  ...["day", "week", "month", "year"].map((name) => phrase("period", name, { means: { name } })),
]);
