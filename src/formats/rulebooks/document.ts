// One file with many rules: finds how it is laid out, and reads it that way.
import { isListing, readListing } from "./agora.ts";
import { kindOf, withPlainHeadings } from "./asides.ts";
import { readExported } from "./exported.ts";
import { type Head, headOf } from "./heads.ts";
import { dedented, isBlank, isIdle, type Line, piecesOf, setAside, sizeOf, trimmed } from "./lines.ts";
import { marked } from "./markdown.ts";
import { isListOfRules, readNumbered } from "./numbered.ts";
import { chooseHeads, strengthOf } from "./numbering.ts";
import { readOutline } from "./outline.ts";
import { frontMatterOf, readRecords } from "./records.ts";
import type { Reading } from "./types.ts";
import { readUnmarked } from "./unmarked.ts";
import { fromWiki, isWiki } from "./wiki.ts";

export interface DocumentReading extends Reading {
  /** The file gives its rules numbers in a way that leaves little doubt that they are rules. */
  sure: boolean;
}

/** Undoes what pasting does: odd spaces, and a fence, a quote or an indent around the whole text. */
export function tidied(source: Line[]): Line[] {
  let lines = trimmed(source).map((line) => ({
    ...line,
    text: line.text
      .replace(/[\u00a0\u202f]/g, " ")
      .replace(/[\u200b\ufeff\f]/g, "")
      .replace(/^[\t ]{1,40}/, (indent) => indent.replaceAll("\t", "    ")),
  }));
  const fences = lines.filter(({ text }) => text.startsWith("```"));
  if (fences.length === 2 && fences[0] === lines[0] && fences[1] === lines.at(-1)) lines = lines.slice(1, -1);
  if (lines.every((line) => isBlank(line) || line.text.startsWith(">")))
    lines = lines.map((line) => ({ ...line, text: line.text.slice(1) }));
  return dedented(lines);
}

export function asMarkdown(lines: Line[]): Line[] {
  return marked(isWiki(lines) ? fromWiki(lines) : lines);
}

/** Numbers in a list of players or of contents are no rule's. */
function headsIn(lines: Line[]): Head[] {
  const hidden = piecesOf(
    lines,
    (line, at) => line.heading !== undefined || (isBlank(lines[at - 1]) && /^[\p{L}* ]{1,30}:?\**$/u.test(line.text)),
  ).flatMap((piece) => {
    const kind = kindOf(piece);
    const heads = piece.flatMap((_, at) => headOf(piece, at) ?? []);
    const listed =
      kind === "contents"
        ? piece[0]?.heading !== undefined
        : kind === "players" && heads.every((head) => strengthOf(head) < 2);
    return listed ? piece.map((line) => ({ ...line, code: true })) : piece;
  });
  return chooseHeads(hidden);
}

function readProse(lines: Line[]): DocumentReading {
  const plain = withPlainHeadings(lines);
  const heads = headsIn(
    plain.map((line, at) =>
      line.heading && line.heading.depth > 6 ? { ...(lines[at] as Line), heading: line.heading, code: true } : line,
    ),
  );
  const parts = piecesOf(lines, ({ heading }) => heading !== undefined).filter(
    (piece) => piece[0]?.heading && !piece.slice(1).every(isIdle) && !kindOf(piece),
  );
  const [model] = heads;
  if (model) {
    const reading = readNumbered(plain, heads);
    const strength = strengthOf(model);
    const placed =
      reading.rules.reduce((size, { title, text }) => size + title.length + text.length, 0) / sizeOf(lines);
    const sure = strength > 2.5 && heads.length > 1 && (placed > 0.4 || heads.length * 2 >= parts.length);
    const alone = heads.length === 1 && strength > 2.5 && (placed > 0.5 || (strength >= 5 && parts.length < 3));
    if (sure || alone || (heads.length > 1 && (isListOfRules(plain, heads) || (parts.length < 2 && placed > 0.3))))
      return { ...reading, sure };
  }
  const outline = readOutline(plain);
  if (outline.rules.length > 1 && outline.rules.some(({ text }) => text !== "")) {
    const guess =
      outline.rules.every(({ text }) => /^[-*+] /.test(text)) &&
      outline.rules.some(({ title }) => /mutable/i.test(title));
    if (!guess) return { ...outline, sure: false };
  }
  const unmarked = readUnmarked(plain);
  return { ...(unmarked.rules.length > 0 || !outline.rules[0]?.text ? unmarked : outline), sure: false };
}

export function readDocument(source: Line[]): DocumentReading {
  const exact = readExported(source) ?? readRecords(source);
  if (exact) return { ...exact, sure: true };
  const { fields, matter, body } = frontMatterOf(tidied(source));
  let reading = isListing(body) ? { ...readListing(body), sure: true } : readProse(asMarkdown(body));
  if (reading.rules.length === 0 && body.some(({ text }) => text.startsWith("```"))) {
    // Chat rooms keep their rules in code blocks.
    reading = readProse(asMarkdown(body.map((line) => (line.text.startsWith("```") ? { ...line, text: "" } : line))));
  }
  setAside(reading, "front", matter);
  if (typeof fields.title === "string") reading.title ??= fields.title;
  return reading;
}
