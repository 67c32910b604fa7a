// Slots and inputs that several rules ask for.
import { type Type, text } from "nomic-hall/rule";

export function fraction(initial: string, label: string): Type<string> {
  return text(initial, {
    label,
    hint: "Write a fraction, such as 2/3.",
    pattern: "[1-9]\\d{0,3}/[1-9]\\d{0,3}",
    suggestions: ["1/3", "1/2", "2/3", "3/4"],
  });
}

/** Multiplying first keeps a result that is whole, or a half, exact. */
export function shareOf(whole: number, share: string): number {
  const [top = 0, bottom = 1] = share.split("/").map(Number);
  return (whole * top) / bottom;
}

export function paragraph(label: string, hint: string): Type<string> {
  return text({ label, hint, long: true, max: 5_000, pattern: "\\s*\\S[^]*" });
}
