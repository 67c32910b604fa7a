// Finding what a player wrote, among all that a mail program adds to a reply.
import type { ParsedMail } from "mailparser";

/** The first line of every mail that can be answered. A program that quotes without marks still copies this. */
export const REPLY_LINE = "(To move, write above this line.)";

const QUOTED = /^\s*>/;
const END_OF_REPLY = [
  /^-- ?$/,
  /^\s*[-_]{2,}[^-_]{0,40}[-_]{2,}\s*$/,
  /^(sent (from|with|via|using)|get outlook for|envoyé de|von meinem|gesendet von|enviado (desde|do)|inviato da) .{1,50}$/i,
];
const CLOSING =
  /^(thanks|thank you|many thanks|cheers|best|best wishes|all the best|(best |kind )?regards|yours|sincerely)[,.!]?( \S+)?$/i;
const HEADER = /^\*?\p{L}[\p{L} -]{0,20}[:：]/u;
const ADDRESS = /[^\s<]@[^\s>]/;

export function isAutomatic({ headerLines, headers }: ParsedMail): boolean {
  const signs = [
    /^auto-submitted:\s*(?!no\b)\S/i,
    /^(x-)?precedence:\s*(bulk|junk|auto_reply)/i,
    /^x-auto(reply|respond)/i,
    /^content-type:\s*multipart\/report/i,
    /^subject:\s*(automatic reply|auto(matic)?[- ]?(reply|response)|out of (the )?office)\b/i,
  ];
  return headers.has("x-failed-recipients") || headerLines.some(({ line }) => signs.some((sign) => sign.test(line)));
}

/** “From: …”, “Sent: …”, “To: …” in any language, which is how some programs begin the original. */
function beginsOriginal(lines: string[], at: number): boolean {
  const block = lines.slice(at, at + 3);
  return block.length === 3 && block.every((line) => HEADER.test(line)) && ADDRESS.test(block[0] as string);
}

/** “On Monday, … wrote:” in any language: it has a date or an address, and may have been wrapped. */
function withoutAttribution(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const [before = "", line = ""] = [lines[last - 1], lines[last]];
  if (!/[:：]\s*$/.test(line) && !ADDRESS.test(line)) return lines;
  const isDated = (text: string): boolean => /\b(19|20)\d\d\b|\d:\d\d|\d[/.]\d+[/.]\d/.test(text);
  if (isDated(before) && !isDated(line)) return lines.slice(0, last - 1);
  return isDated(line) || ADDRESS.test(line) || /wrote:\s*$/.test(line) ? lines.slice(0, last) : lines;
}

/** A closing, and at most a name or two under it. */
function withoutSignOff(lines: string[]): string[] {
  const written = lines.flatMap((line, at) => (line.trim() === "" ? [] : [at]));
  const isName = (line: string): boolean => line.length < 40 && !/[\d:]|(^|\s)\p{Ll}/u.test(line);
  const closing = written
    .slice(1)
    .slice(-3)
    .find((at) => CLOSING.test((lines[at] as string).trim()) && lines.slice(at + 1).every(isName));
  return lines.slice(0, closing);
}

/** A quotation straight after the player's words, with no sign of being the hall's, may be their own. */
function mayBeOwn(lines: string[], at: number, kept: string[]): boolean {
  const end = lines.findIndex((line, other) => other > at && !QUOTED.test(line));
  const block = lines.slice(at, end < 0 ? undefined : end);
  return Boolean(kept.at(-1)) && withoutAttribution(kept) === kept && !block.some((line) => line.includes(REPLY_LINE));
}

/** The player's own lines, whether they wrote above the original, below it or between its lines. */
export function ownWords(text: string): string {
  const lines = text
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .split(/\r?\n/);
  let kept: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (QUOTED.test(line)) {
      if (!QUOTED.test(lines[at - 1] ?? ""))
        kept = mayBeOwn(lines, at, kept) ? [...kept, line.trim()] : [...withoutAttribution(kept), ""];
      continue;
    }
    if (line.includes(REPLY_LINE)) kept = withoutAttribution(kept);
    if (line.includes(REPLY_LINE) || beginsOriginal(lines, at) || END_OF_REPLY.some((end) => end.test(line))) break;
    kept.push(line.trimEnd());
  }
  return withoutSignOff(kept).join("\n").trim();
}
