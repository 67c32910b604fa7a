// One file with many rules: finds how it is laid out, and reads it that way.
import { isListing, readListing } from "./agora.ts";
import { kindOf } from "./asides.ts";
import { readExported } from "./exported.ts";
import { type Head, headOf, SURE, strengthOf } from "./heads.ts";
import { indentOf, isBlank, isIdle, type Line, piecesOf, setAside, sizeOf, tidied } from "./lines.ts";
import { marked } from "./markdown.ts";
import { readNumbered } from "./numbered.ts";
import { numberingOf } from "./numbering.ts";
import { readOutline } from "./outline.ts";
import { frontMatterOf, readRecords } from "./records.ts";
import { withPlainHeadings } from "./sections.ts";
import type { Reading } from "./types.ts";
import { readUnmarked } from "./unmarked.ts";
import { fromWiki, isWiki } from "./wiki.ts";
import { isKindOfRules, RULES } from "./words.ts";

export interface DocumentReading extends Reading {
  /** `sure` where the numbers leave little doubt that these are rules, and `none` where the file gives none. */
  numbers: "sure" | "listed" | "none";
}

export function asMarkdown(lines: Line[]): Line[] {
  return marked(isWiki(lines) ? fromWiki(lines) : lines);
}

/** Masks the lines whose numbers are no rule's: plain headings, and lists of players or of contents. */
function masked(lines: Line[], plain: Line[]): Line[] {
  const starts = (line: Line, at: number): boolean =>
    line.heading !== undefined || (isBlank(lines[at - 1]) && /^[\p{L}* ]{1,30}:?\**$/u.test(line.text));
  return piecesOf(plain, starts)
    .flatMap((piece) => {
      const kind = kindOf(piece);
      const isRule = (at: number): boolean => {
        const head = headOf(piece, at);
        return head !== undefined && strengthOf(head) >= SURE;
      };
      const listed = kind === "players" ? !piece.some((_, at) => isRule(at)) : kind === "contents" && piece[0]?.heading;
      return listed ? piece.map((line) => ({ ...line, code: true })) : piece;
    })
    .map((line, at) => (line.heading && !lines[at]?.heading ? { ...line, code: true } : line));
}

/** Whether a plain list, which could be part of anything, is what the document is made of or calls its rules. */
function isListOfRules(lines: Line[], heads: Head[]): boolean {
  const starts = new Set(heads.map(({ at }) => at));
  let [listed, whole, named] = [0, 0, 0];
  let [inside, underRules] = [false, false];
  for (const [at, line] of lines.entries()) {
    if (line.heading) underRules = RULES.test(line.heading.words);
    if (starts.has(at) && underRules) named += 1;
    const continues = !line.heading && (isBlank(line) || indentOf(line.text) > 0 || !isBlank(lines[at - 1]));
    inside = starts.has(at) || (inside && continues);
    whole += line.heading ? 0 : line.text.length;
    listed += inside ? line.text.length : 0;
  }
  return listed > whole * 0.6 || (named === heads.length && named >= 3 && listed > whole * 0.15);
}

/** Undefined if the numbers account for too little of the document to be its rules'. */
function byNumbers(lines: Line[], plain: Line[]): DocumentReading | undefined {
  const numbering = numberingOf(masked(lines, plain));
  const { heads } = numbering;
  if (!heads[0]) return undefined;
  const reading = readNumbered(plain, numbering);
  const share = reading.rules.reduce((size, { title, text }) => size + title.length + text.length, 0) / sizeOf(lines);
  const headed = piecesOf(lines, ({ heading }) => heading !== undefined).filter(
    (piece) => piece[0]?.heading && !piece.slice(1).every(isIdle) && !kindOf(piece),
  ).length;
  if (strengthOf(heads[0]) >= SURE) {
    const enough = heads.length > 1 ? share > 0.4 || heads.length * 2 >= headed : share > 0.5 || headed < 3;
    return enough ? { ...reading, numbers: "sure" } : undefined;
  }
  return isListOfRules(plain, heads) || (headed < 2 && share > 0.3) ? { ...reading, numbers: "listed" } : undefined;
}

function readProse(lines: Line[]): DocumentReading {
  const plain = withPlainHeadings(lines);
  const numbered = byNumbers(lines, plain);
  if (numbered) return numbered;
  const outline = readOutline(plain);
  const written = outline.rules.filter(({ text }) => text !== "");
  // “Immutable Rules” and “Mutable Rules”, each over a list, are not two rules.
  const sorts = written.every(({ title }) => isKindOfRules(title) || (/^\S+$/.test(title) && RULES.test(title)));
  const unmarked = written.length > 1 && !sorts ? undefined : readUnmarked(plain);
  return { ...(unmarked && (unmarked.rules.length > 0 || written.length === 0) ? unmarked : outline), numbers: "none" };
}

export function readDocument(source: Line[]): DocumentReading {
  const exact = readExported(source) ?? readRecords(source);
  if (exact) return { ...exact, numbers: "sure" };
  const { fields, matter, body } = frontMatterOf(tidied(source));
  const read = (lines: Line[]): DocumentReading =>
    isListing(lines) ? { ...readListing(lines), numbers: "sure" } : readProse(asMarkdown(lines));
  let reading = read(body);
  if (reading.numbers === "none" && body.some(({ text }) => text.startsWith("```"))) {
    // Chat rooms keep their rules in code blocks.
    const unfenced = read(body.map((line) => (line.text.startsWith("```") ? { ...line, text: "" } : line)));
    if (reading.rules.length < 2 || (unfenced.numbers === "sure" && unfenced.rules.length > reading.rules.length))
      reading = unfenced;
  }
  setAside(reading, "front", matter);
  if (typeof fields.title === "string") reading.title ??= fields.title;
  return reading;
}
