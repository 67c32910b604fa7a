// Nested headings with no numbers. Each is a rule, numbered as the table of contents has it, or by its place.
import { footerAt, kindOf, nameOf, sortAside, takeFront } from "./asides.ts";
import { isHistoryHeading, takeBody, takeSection, takeTitle } from "./facts.ts";
import { emptyReading, emptyRule, isIdle, type Line, piecesOf, setAside, warn } from "./lines.ts";
import { plainText } from "./markdown.ts";
import { MAJOR, MINOR } from "./sections.ts";
import type { Place, Reading } from "./types.ts";
import { mutabilityIn, PREAMBLE, REPEALED, RULES } from "./words.ts";

/** The numbers that a table of contents gives to each title, in order. */
function listedNumbers({ leftovers }: Reading): Map<string, string[]> {
  const numbers = new Map<string, string[]>();
  for (const entry of leftovers.flatMap(({ kind, text }) => (kind === "contents" ? text.split("\n") : []))) {
    const [, number, title] = /^(\d+(?:\.\d+)*)\.? +(.+)/.exec(plainText(entry.replace(/^\s*[-*+] /, ""))) ?? [];
    if (number && title && !numbers.get(title)?.push(number)) numbers.set(title, [number]);
  }
  return numbers;
}

export function readOutline(lines: Line[]): Reading {
  const reading = emptyReading("headings without numbers");
  const deepest = lines.filter(({ heading }) => heading && heading.depth < MAJOR).length > 1 ? MAJOR - 1 : MINOR;
  const isCut = (line: Line): boolean =>
    line.heading !== undefined && line.heading.depth <= deepest && !(isHistoryHeading(line) && line.heading.depth > 2);
  const depthOf = ([first]: Line[]): number => (first && isCut(first) ? (first.heading?.depth ?? 0) : 0);
  const pieces = piecesOf(lines, isCut);
  const [top, ...below] = pieces.filter(depthOf);
  if (!top) return reading;
  const topName = nameOf(top[0] as Line);
  const titled =
    below.every((piece) => depthOf(piece) > depthOf(top)) ||
    (/nomic/i.test(topName) && depthOf(below[0] ?? []) <= depthOf(top)) ||
    (deepest === MINOR && RULES.test(topName));
  const start = pieces.indexOf(top) + (titled ? 1 : 0);
  takeFront(reading, pieces.slice(0, start).flat());

  const path: { depth: number; name: string; place: number[]; count: number }[] = [];
  const root = { depth: 0, name: "", place: [], count: 0 };
  for (const [index, piece] of pieces.entries()) {
    if (index < start) continue;
    const [line, ...body] = piece as [Line, ...Line[]];
    const [depth, name] = [depthOf(piece), nameOf(line)];
    while ((path.at(-1)?.depth ?? 0) >= depth) path.pop();
    const hasParts = depthOf(pieces[index + 1] ?? []) > depth;
    const kind =
      kindOf(piece) ?? (reading.rules.length === 0 && !hasParts && PREAMBLE.test(name) ? "front" : undefined);
    const sorts =
      RULES.test(name) &&
      (mutabilityIn(name) !== null ||
        REPEALED.test(name) ||
        (!name.includes(" ") && path.length === 0 && reading.rules.length === 0));
    if (kind) setAside(reading, kind, piece);
    else if (hasParts && sorts && body.every(isIdle)) path.push({ depth, name, place: [], count: -1 });
    else {
      const parent = path.findLast(({ count }) => count >= 0) ?? root;
      parent.count += 1;
      const place = [...parent.place, parent.count];
      const rule = emptyRule(line, place.join("."));
      const end = index === pieces.length - 1 ? footerAt(body, true) : body.length;
      takeTitle(rule, line.heading?.words ?? "");
      takeBody(rule, body.slice(0, end));
      sortAside(reading, body.slice(end), "unplaced");
      rule.section ??= path[0]?.name ?? (hasParts ? rule.title : null);
      takeSection(
        rule,
        path.filter(({ name }) => RULES.test(name)).map(({ name }) => name),
      );
      reading.rules.push(rule);
      path.push({ depth, name: rule.title, place, count: 0 });
    }
  }
  const numbers = listedNumbers(reading);
  const listed = reading.rules.map(({ title }) => numbers.get(title)?.shift());
  if (!listed.includes(undefined) && new Set(listed).size === listed.length) {
    for (const [at, rule] of reading.rules.entries()) rule.number = listed[at] as string;
  } else
    warn(reading, reading.rules[0] as Place, "The headings have no numbers, so each rule was numbered by its place.");
  return reading;
}
