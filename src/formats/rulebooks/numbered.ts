// Rules that carry their own numbers: in headings, in bold, after bullets, or alone on a line.
import { footerAt, kindOf, nameOf, sortAside, takeFront } from "./asides.ts";
import { isHistoryHeading, takeBody, takeSection, takeTag, takeTitle } from "./facts.ts";
import { type Head, headOf } from "./heads.ts";
import {
  emptyReading,
  emptyRule,
  endsSentence,
  indentOf,
  isBlank,
  isDivider,
  isIdle,
  type Line,
  warn,
} from "./lines.ts";
import type { Place, Reading, WrittenRule } from "./types.ts";
import { mutabilityIn, RULE_LABEL, RULES } from "./words.ts";

const LAYOUTS = {
  heading: "numbered headings",
  bold: "numbers in bold or in quotes",
  alone: "numbers alone on a line",
  plain: "numbered paragraphs",
};

/** The headings that have rules under them, and the headings that end a rule. */
function structureOf(lines: Line[], heads: Map<number, Head>): { sections: Set<number>; ends: Set<number> } {
  const [sections, ends] = [new Set<number>(), new Set<number>()];
  let open: number[] = [];
  let within = 0;
  let last: Head | undefined;
  const depthAt = (at: number): number => lines[at]?.heading?.depth ?? 0;
  const final = [...heads.keys()].at(-1) ?? 0;
  for (const [at, line] of lines.entries()) {
    const head = heads.get(at);
    if (head) {
      if (head.form === "heading")
        open = open.filter(
          (outer) =>
            depthAt(outer) < head.depth ||
            (ends.has(outer) && isBare(lines, outer) && outer > (last?.at ?? -1) && depthAt(outer) <= head.depth),
        );
      for (const outer of open) sections.add(outer);
      within = head.form === "heading" ? head.depth : depthAt(open.at(-1) ?? -1) || 7;
      last = head;
    } else if (line.heading && !(last && isHistoryHeading(line) && line.heading.depth > within)) {
      const { depth } = line.heading;
      const next = nextFilled(lines, at);
      const leads =
        heads.has(next) &&
        (last?.form !== "heading" || mutabilityIn(line.heading.words) !== null) &&
        !(last && nextFilled(lines, last.at) === at && last.form === "alone");
      const aside = at > final && kindOf(lines.slice(at, at + 40)) !== undefined;
      if (last && !leads && !aside && (depth > within || depth === 8)) continue;
      if (!last && depth === 8 && !leads) continue;
      open = [...open.filter((outer) => depthAt(outer) < depth), at];
      ends.add(at);
      within = 7;
    }
  }
  return { sections, ends };
}

function nextFilled(lines: Line[], at: number): number {
  let next = at + 1;
  while (next < lines.length && isIdle(lines[next] as Line)) next += 1;
  return next;
}

function isBare(lines: Line[], at: number): boolean {
  return lines[nextFilled(lines, at)]?.heading !== undefined;
}

/** The words that would be the rule's title, if its neighbours turn out to have titles in the same place. */
function likelyTitle(head: Head, lines: Line[]): { words: string; skip: number } | undefined {
  const untagged = head.rest.replace(/^[([][^()[\]]{1,60}[)\]]$/, "");
  const at = untagged === "" ? head.at + 1 : head.at;
  const words = untagged || lines[at]?.text.trim() || "";
  const next = lines[nextFilled(lines, at)];
  if (
    head.title ||
    head.form === "heading" ||
    !next ||
    words === "" ||
    words.length > 70 ||
    /^[-*+>] |^\w+: /.test(words)
  )
    return undefined;
  if (/[.,;:。]$/.test(words) || (/^\p{Ll}/u.test(next.text.trim()) && !isBlank(lines[at + 1]))) return undefined;
  return headOf(lines, nextFilled(lines, at))?.form === head.form && head.label === "" && next.text.length < 9
    ? undefined
    : { words, skip: at - head.at };
}

function ruleAt(head: Head, lines: Line[], body: Line[], titled: boolean): WrittenRule & Place {
  const rule = emptyRule(lines[head.at] as Line, head.number);
  rule.repealed = head.struck;
  const empty = body.every(isIdle);
  const likely = titled && !empty ? likelyTitle(head, lines) : undefined;
  const [bold, words = ""] =
    (head.title ? null : /^\*\*([^*]{1,80})\*\*(?=[.:]|\s+[-–—\p{Lu}(]|$)[.:]?\s*(?:[-–—] )?/u.exec(head.rest)) ?? [];
  if (head.title && !head.rest && empty && endsSentence(head.title)) takeBody(rule, [], head.title);
  else if (bold && (!empty || bold.length < head.rest.length)) {
    takeTitle(rule, words.replace(/\.$/, ""));
    takeBody(rule, body, head.rest.slice(bold.length));
  } else if (likely) {
    if (likely.skip > 0 && head.rest) takeTag(rule, head.rest.slice(1, -1));
    takeTitle(rule, likely.words);
    takeBody(rule, body.slice(likely.skip));
  } else {
    takeTitle(rule, head.form === "bold" ? head.title.replace(/\.$/, "") : head.title);
    takeBody(rule, body, head.rest);
  }
  return rule;
}

/** Where each section counts from 1 again, a rule is known by both numbers. */
function qualify(reading: Reading): void {
  const firsts = reading.rules.filter((rule, at) => at === 0 || rule.section !== reading.rules[at - 1]?.section);
  if (firsts.length < 2 || firsts.some(({ number }) => number !== "1")) return;
  const starts = new Set(firsts);
  let count = 0;
  for (const rule of reading.rules) {
    if (starts.has(rule)) count += 1;
    rule.number = `${/^(?:\p{L}+ )?(\d+(?:\.\d+)*|[IVX]+|[A-Z])[.:) ]/u.exec(`${rule.section} `.replace(/^([A-Z]) /, ""))?.[1] ?? count}.${rule.number}`;
  }
  warn(reading, firsts[1] as Place, "Each section counts from 1 again, so its own number was put before each rule's.");
}

export function readNumbered(lines: Line[], chosen: Head[]): Reading {
  const [model] = chosen as [Head];
  const reading = emptyReading(LAYOUTS[model.form]);
  const heads = new Map(chosen.map((head) => [head.at, head]));
  const { sections, ends } = structureOf(lines, heads);
  const likely = chosen.filter((head) => likelyTitle(head, lines) && !heads.has(nextFilled(lines, head.at)));
  const titled = likely.length >= chosen.length * (RULE_LABEL.test(model.label) ? 0.3 : 0.6);
  const revised =
    chosen.every(({ number }) => /\/\d+$/.test(number)) &&
    new Set(chosen.map(({ number }) => number.split("/")[0])).size === chosen.length;

  // The outermost heading is the title, unless it has a sibling with rules of its own or says what kind they are.
  const [top, ...lower] = [...sections].sort((one, other) => one - other);
  const topLine = lines[top ?? -1];
  const opening = lines.findIndex(({ heading }) => heading);
  if (
    topLine &&
    top === opening &&
    top < model.at &&
    mutabilityIn(nameOf(topLine)) === null &&
    lower.every(
      (at) =>
        (lines[at]?.heading?.depth ?? 0) > (topLine.heading?.depth ?? 0) ||
        (topLine.heading?.depth === 8 && lines[at]?.heading?.depth === 7),
    )
  )
    sections.delete(top);

  const start = Math.min(
    model.at,
    [...sections].reduce((least, at) => Math.min(least, at), Infinity),
  );
  takeFront(reading, lines.slice(0, start));
  const cuts = [...heads.keys(), ...ends].filter((at) => at >= start).sort((one, other) => one - other);
  let path: Line[] = [];
  for (const [index, at] of cuts.entries()) {
    const [line, head] = [lines[at] as Line, heads.get(at)];
    const body = lines.slice(at + 1, cuts[index + 1]);
    if (line.heading && !head) path = path.filter(({ heading }) => (heading?.depth ?? 0) < (line.heading?.depth ?? 0));
    if (head) {
      const end = head === chosen.at(-1) ? footerAt(body, body.some(isDivider)) : body.length;
      const rule = ruleAt(head, lines, body.slice(0, end), titled);
      if (revised) rule.number = rule.number.replace(/\/\d+$/, "");
      takeSection(rule, path.map(nameOf));
      reading.rules.push(rule);
      sortAside(reading, body.slice(end), "unplaced");
    } else if (sections.has(at)) {
      path.push(line);
      sortAside(reading, body, reading.rules.length === 0 ? "front" : "unplaced");
    } else sortAside(reading, [line, ...body], reading.rules.length === 0 ? "front" : "unplaced");
  }
  qualify(reading);
  return reading;
}

/** Whether a plain list, which could be part of anything, is what the document is made of or calls its rules. */
export function isListOfRules(lines: Line[], heads: Head[]): boolean {
  const starts = new Set(heads.map(({ at }) => at));
  let [listed, whole, named] = [0, 0, 0];
  let [inside, heading] = [false, ""];
  for (const [at, line] of lines.entries()) {
    if (line.heading) heading = line.heading.words;
    if (starts.has(at) && RULES.test(heading)) named += 1;
    inside =
      starts.has(at) ||
      (inside && !line.heading && (isBlank(line) || indentOf(line.text) > 0 || !isBlank(lines[at - 1])));
    whole += line.heading ? 0 : line.text.length;
    listed += inside ? line.text.length : 0;
  }
  return listed > whole * 0.6 || (named === heads.length && named >= 3 && listed > whole * 0.15);
}
