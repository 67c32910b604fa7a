import type { ReactNode } from "react";

const THIS_YEAR = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const OTHER_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** In the reader's own time zone. */
export function When({ time }: { time: number }): ReactNode {
  const date = new Date(time);
  const format = date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR;
  return <time dateTime={date.toISOString()}>{format.format(date)}</time>;
}
