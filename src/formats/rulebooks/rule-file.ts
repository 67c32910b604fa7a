// A file that holds one rule. Its number and title may be in its name, its front matter or its first line.
import { footerAt, kindOf, nameOf, sortAside } from "./asides.ts";
import { asMarkdown, tidied } from "./document.ts";
import { takeBody, takeTitle } from "./facts.ts";
import { headOf } from "./heads.ts";
import { emptyReading, emptyRule, isBlank, isIdle, type Line, piecesOf, setAside, trimmed, warn } from "./lines.ts";
import { strengthOf } from "./numbering.ts";
import { frontMatterOf, numberIn, takeFields } from "./records.ts";
import type { Reading } from "./types.ts";
import { PART_LABEL, RULE_LABEL } from "./words.ts";

export function stemOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1).replace(/\.[a-z][a-z\d]{0,9}$/i, "");
}

export function spaced(name: string): string {
  return name.replace(name.includes(" ") ? /_+/g : /[-_]+/g, " ").trim();
}

/** From a name such as “101_Obey-the-rules.md” or “rule-101.md”. */
export function namedRule(name: string): { number: string; title: string } | undefined {
  const stem = stemOf(name);
  const [, label = "", number, title = ""] =
    /^(\p{L}*)[-_ .]?(\d+(?:\.\d+)*[a-z]?)(?:[-_ .]+(.*))?$/iu.exec(stem) ?? [];
  if (number === undefined || /^\d{4}-\d\d-\d\d/.test(stem)) return undefined;
  if (label === "" || RULE_LABEL.test(label) || PART_LABEL.test(label)) return { number, title: spaced(title) };
  return /^\p{Lu}{1,2}$/u.test(label) ? { number: label + number, title: spaced(title) } : undefined;
}

function lettersOf(words: string): string {
  return words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The rule's number is empty if nothing gives one. */
export function readRuleFile(file: string, source: Line[]): Reading {
  const reading = emptyReading("a file for each rule");
  const { fields, body } = frontMatterOf(tidied(source));
  const named = namedRule(file);
  let lines = trimmed(asMarkdown(body), isIdle);
  const found = lines.length > 0 ? headOf(lines, 0) : undefined;
  const given = numberIn(fields) ?? named?.number;
  const same = (one: string, other: string): boolean =>
    one === other || (Number(one) === Number(other) && !one.includes("."));
  const head =
    found &&
    ((given && same(given, found.number) && (given !== "1" || strengthOf(found) > 2)) ||
      strengthOf(found) >= (given ? 6 : 2.5))
      ? found
      : undefined;
  const rule = emptyRule({ file, line: 1 }, numberIn(fields) ?? head?.number ?? named?.number ?? "");
  const other = [named?.number, head?.number].find((number) => number && !same(number, rule.number));
  if (other)
    warn(reading, rule, `This file is numbered both ${rule.number} and ${other}. It was read as rule ${rule.number}.`);
  takeFields(reading, rule, fields);

  const fallback = named?.title ?? spaced(stemOf(file));
  const [first] = lines;
  let opening = head?.rest ?? "";
  const repeats = (words: string): boolean =>
    words !== "" && [fallback, rule.title].some((title) => lettersOf(title) === lettersOf(words));
  if (first && (head || first.heading || repeats(first.text))) {
    const short = opening.length < 70 && !/[.:;,]$/.test(opening) && isBlank(lines[1]) && lines.length > 2;
    const words = head
      ? head.title || (short || repeats(opening) ? opening : "")
      : (first.heading?.words ?? first.text);
    if (words === opening) opening = "";
    const generic = !head && RULE_LABEL.test(nameOf(first));
    if (head || generic || rule.title === "" || repeats(nameOf(first))) {
      const { title } = rule;
      if (!generic) takeTitle(rule, words);
      rule.title ||= title;
      lines = lines.slice(1);
    }
  }
  if (rule.title === "") takeTitle(rule, fallback);
  const pieces = piecesOf(lines, ({ heading }) => heading !== undefined);
  const footers = new Set(pieces.filter((piece) => piece[0]?.heading && kindOf(piece) === "licence"));
  for (const footer of footers) setAside(reading, "licence", footer);
  lines = pieces.filter((piece) => !footers.has(piece)).flat();
  const end = footerAt(lines, false);
  const footer = kindOf(lines.slice(end)) === "licence" ? end : lines.length;
  sortAside(reading, lines.slice(footer), "licence");
  takeBody(rule, lines.slice(0, footer), opening);
  reading.rules.push(rule);
  return reading;
}
