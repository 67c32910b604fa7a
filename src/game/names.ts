import { LIMITS } from "../kernel/shared/limits.ts";

export function tidyName(name: string): string {
  return name.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** What is wrong with a tidied name, if anything. */
export function flawInName(name: string): string | undefined {
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return "A player needs a name.";
  if (name.length > LIMITS.nameLength) return `A name may have at most ${LIMITS.nameLength} characters.`;
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)) return "A name cannot contain control characters.";
  return undefined;
}
