// Reads what write.ts wrote. Its colophon says that the layout is known, so nothing in a rule's text is guessed at.

import { kindOf } from "./asides.ts";
import { takeTag } from "./facts.ts";
import { unwrapped } from "./flowed.ts";
import { headOf } from "./heads.ts";
import { emptyReading, emptyRule, isBlank, type Line, piecesOf, setAside, trimmed, warn } from "./lines.ts";
import { plainText } from "./markdown.ts";
import { strengthOf } from "./numbering.ts";
import { type Place, type Reading, RULEBOOK_FORMATS, type RulebookFormat, type WrittenRule } from "./types.ts";

export const COLOPHONS: Record<RulebookFormat, string> = {
  markdown: "<!-- Kept in Nomic Hall. Each rule starts at a heading with its number. -->",
  text: "Kept in Nomic Hall. Each rule's text is indented under its number.",
  agora: "Kept in Nomic Hall. Each rule is headed by its number and revision.",
};
export const INDENTS = { text: "    ", agora: "      " };
export const NO_SECTION = "(No section)";

const HEADS: Record<RulebookFormat, RegExp> = {
  markdown: /^### Rule (\S+?)(?:: (.*))?$/s,
  text: /^Rule (\S+?)(?:: (.*))?$/s,
  agora: /^Rule (\S+)\/\d+(?: \((.*)\))?$/s,
};

function isBar(line: Line | undefined, mark: string): boolean {
  return line?.text.startsWith(mark.repeat(3)) === true && line.text.replaceAll(mark, "").trim() === "";
}

function nameIn({ text }: Line, format: RulebookFormat): string {
  return format === "markdown" ? plainText(text.replace(/^#+/, "")) : text.trim().replace(/^\\/, "");
}

/** Also finds a rule that was added by hand in a style of its own, wherever it cannot be part of a text. */
function startOf(lines: Line[], at: number, format: RulebookFormat): (WrittenRule & Place) | undefined {
  const line = lines[at] as Line;
  const [, number, words = ""] = HEADS[format].exec(line.text.trimEnd()) ?? [];
  if (number !== undefined && (format !== "text" || !isBar(lines[at + 1], "-") || /\d/.test(number))) {
    const rule = emptyRule(line, number);
    if (format === "agora") takeTag(rule, words);
    else rule.title = format === "markdown" ? plainText(words) : words;
    return rule;
  }
  const marks = /^#{1,6} /.exec(line.text)?.[0];
  const eligible =
    format === "markdown"
      ? marks && (marks.length > 3 || /^## rule /i.test(line.text))
      : /^\S/.test(line.text) &&
        !line.text.startsWith("* ") &&
        !isBar(lines[at + 1], "-") &&
        (format === "text" ? isBlank(lines[at - 1]) : isBar(lines[at - 1], "-") || isBlank(lines[at - 1]));
  const head = eligible ? headOf([{ ...line, text: line.text.slice(marks?.length ?? 0) }], 0) : undefined;
  if (!head) return undefined;
  const rule = emptyRule(line, head.number);
  const rest = `${head.title} ${head.rest}`.trim();
  if (!takeTag(rule, rest.replace(/^\((.*)\)$/, "$1"))) rule[/[.!]$/.test(rest) ? "text" : "title"] = rest;
  return rule;
}

function fill(reading: Reading, rule: WrittenRule, below: Line[], format: RulebookFormat): void {
  const markdown = format === "markdown";
  let lines = markdown ? trimmed(below) : below;
  const first = lines[0]?.text.trimEnd() ?? "";
  if (format === "agora" && /^\S/.test(first)) {
    rule.title = nameIn(lines[0] as Line, format);
    lines = lines.slice(1);
  } else if (
    (markdown ? /^\*(?:Power|Mutable|Immutable|Repealed).*\*$/i : /^\(.*\)$/).test(first) &&
    takeTag(rule, first.slice(1, -1))
  )
    lines = lines.slice(1);

  const history = lines.findIndex(({ text }) => text.trimEnd() === (markdown ? "**History**" : "History:"));
  for (const line of history < 0 ? [] : lines.slice(history + 1).filter((line) => !isBlank(line))) {
    const event = line.text.slice(2);
    if (/^[-*](?: |$)/.test(line.text)) rule.history.push(markdown ? plainText(event) : event.trim());
    else setAside(reading, "unplaced", [line]);
  }
  const body = trimmed(history < 0 ? lines : lines.slice(0, history));
  const texts = body.map(({ text }) => text);
  const quoted = texts.every((text) => text.startsWith(">"));
  const text = markdown
    ? texts.map((text) => (quoted ? text.replace(/^> ?/, "") : text)).join("\n")
    : unwrapped(texts, INDENTS[format]);
  rule.text = [rule.text, text].filter(Boolean).join("\n\n");
  const stray = markdown
    ? body.find((_, at) => {
        const head = headOf(body, at);
        return head && head.form === "bold" && /^\d{3}/.test(head.number) && strengthOf(head) >= 4;
      })
    : undefined;
  if (stray)
    warn(
      reading,
      stray,
      `This was read as part of rule ${rule.number}. If it is a rule, start it with a heading such as “### Rule 301”.`,
    );
}

export function readExported(lines: Line[]): Reading | undefined {
  const colophon = lines.slice(0, 30).find(({ text }) => Object.values(COLOPHONS).includes(text.trimEnd()));
  const format = RULEBOOK_FORMATS.find((name) => COLOPHONS[name] === colophon?.text.trimEnd());
  if (!colophon || !format) return undefined;
  const reading = emptyReading(
    `Nomic Hall's own ${{ markdown: "Markdown", text: "plain text", agora: "Agora-style listing" }[format]}`,
  );
  const start = lines.indexOf(colophon);
  const [title, ...front] = trimmed(
    lines.slice(0, start).filter(({ text }) => !text.startsWith("```") || format !== "markdown"),
  );
  if (title) reading.title = nameIn(title, format);
  setAside(reading, "front", front);

  const rest = lines.slice(start + 1);
  const starts = new Map(rest.map((line, at) => [line, startOf(rest, at, format)]));
  const sections = new Set(
    rest.filter((line, at) => {
      if (format === "markdown") return /^##? /.test(line.text) && !starts.get(line);
      return (
        /^\S/.test(line.text) &&
        (format === "agora" ? isBar(rest[at - 1], "=") : isBar(rest[at + 1], "-") && !starts.get(line))
      );
    }),
  );
  const content = format === "markdown" ? rest : rest.filter((line) => !isBar(line, "-") && !isBar(line, "="));
  const pieces = piecesOf(content, (line) => sections.has(line) || starts.get(line) !== undefined);
  let section: string | null = null;
  for (const [index, piece] of pieces.entries()) {
    const [line, ...below] = piece as [Line, ...Line[]];
    const rule = sections.has(line) ? undefined : starts.get(line);
    if (rule) {
      fill(reading, rule, below, format);
      reading.rules.push({ ...rule, section });
    } else if (sections.has(line) && starts.get(pieces[index + 1]?.[0] as Line)) {
      section = line.text.replace(/^## /, "").trim() === NO_SECTION ? null : nameIn(line, format);
      setAside(reading, "unplaced", below);
    } else setAside(reading, kindOf(piece) ?? (index === 0 ? "front" : "unplaced"), piece);
  }
  return reading.rules.length > 0 ? reading : undefined;
}
