import { type Context, createContext, type ReactNode, use, useEffect, useState } from "react";

const THIS_YEAR = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const OTHER_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat("en");
const MINUTE = 60_000;

/** How far the clock of the game on show runs ahead of the real one. */
export const ClockAhead: Context<number> = createContext(0);

function Countdown({ time }: { time: number }): ReactNode {
  const ahead = use(ClockAhead);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.ceil((time - now - ahead) / MINUTE);
  if (minutes <= 0) return null;
  const hours = Math.round(minutes / 60);
  return ` (${minutes < 90 ? RELATIVE.format(minutes, "minute") : hours <= 72 ? RELATIVE.format(hours, "hour") : RELATIVE.format(Math.round(hours / 24), "day")})`;
}

function formatted(date: Date): string {
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR).format(date);
}

/** In the reader's own time zone. */
export function When({ time, countdown }: { time: number; countdown?: boolean }): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()}>
      {formatted(date)}
      {countdown && <Countdown key={time} time={time} />}
    </time>
  );
}

/** The log's sentences give times in UTC, since they are the same for everyone. */
export function inLocalTime(sentence: string): string {
  return sentence.replace(/\b(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC\b/g, (written, day, hour) => {
    const date = new Date(`${day}T${hour}Z`);
    return Number.isNaN(date.getTime()) ? written : formatted(date);
  });
}

/** As a "datetime-local" input holds it. */
export function localInput(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
