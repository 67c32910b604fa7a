// A folder, which may be a whole repository: decides which of its files hold the rules.
import { type DocumentReading, readDocument, tidied } from "./document.ts";
import { takeSection } from "./facts.ts";
import { emptyReading, type Line, linesOf, setAside, warn } from "./lines.ts";
import { frontMatterOf, indexIn, numberIn, readRecords } from "./records.ts";
import { namedRule, readRuleFile, spaced, stemOf } from "./rule-file.ts";
import type { Leftover, Place, Reading, SourceFile } from "./types.ts";
import { CONTENTS, LICENCE, mutabilityIn, PLAYERS, RULES } from "./words.ts";

const PROSE =
  /(?:^|\/)[^./]+$|\.(?:md|markdown|mdx|txt|text|rst|wiki|mediawiki|rule|ya?ml|json|\d+[a-z]?)$|\.[^./]{11,}$/i;
const ABOUT = /^(?:readme|_?index|home|contributing|code[-_ ]of[-_ ]conduct|authors|changelog|history)$/i;
const ELSEWHERE =
  /(?:^|[-_ ])(?:proposals?|judge?ments?|cfjs?|templates?|archived?s?|old|drafts?|rejected|tests?|logs?|votes?|turns?|rounds?|posts|examples?)(?:$|[-_ ])/i;
const byName = new Intl.Collator("en", { numeric: true }).compare;

interface Candidate {
  name: string;
  lines: Line[];
  /** The folders that it is in, below those that all the files share. */
  folders: string[];
}

function kindByName({ name, folders }: Candidate): Leftover["kind"] | undefined {
  const stem = stemOf(name);
  const inRules = folders.some((folder) => RULES.test(folder) || mutabilityIn(folder) !== null);
  if (!inRules && folders.some((folder) => PLAYERS.test(folder))) return "players";
  if (ABOUT.test(stem)) return "front";
  if (namedRule(name) || RULES.test(stem)) return undefined;
  if (LICENCE.test(stem)) return "licence";
  if (CONTENTS.test(stem)) return "contents";
  return !inRules && PLAYERS.test(stem) ? "players" : undefined;
}

/** Undefined unless the file is one rule, with a number. */
export function readNumberedFile(name: string, lines: Line[]): Reading | undefined {
  const named = namedRule(name)?.number;
  const records = readRecords(lines, named);
  if (records) return records.rules.length === 1 ? records : undefined;
  if (/\.(?:ya?ml|json)$/i.test(name)) return undefined;
  if (numberIn(frontMatterOf(tidied(lines)).fields) !== undefined) return readRuleFile(name, lines);
  const { sure, rules, layout } = readDocument(lines);
  if (sure && rules.length === 1) return layout.includes("Agora") ? readDocument(lines) : readRuleFile(name, lines);
  // A file such as “01-core.md” has many rules, where rule 305 has only clauses.
  const clauses = named !== undefined && named.length >= 3 && rules.every(({ number }) => !/^\d{3,}$/.test(number));
  const reading = sure && !clauses ? undefined : readRuleFile(name, lines);
  return reading?.rules[0]?.number ? reading : undefined;
}

/** Leaves out each document that mostly repeats the numbers of a better one, as a summary or an old copy does. */
function withoutCopies(readings: Map<Candidate, Reading>, documents: [Candidate, DocumentReading][]): void {
  const numbers = new Set([...readings.values()].flatMap(({ rules }) => rules.map(({ number }) => number)));
  const rank = ([{ name, folders }]: [Candidate, Reading]): number =>
    folders.length +
    (/^(?:current.)?rules?(?:et)?$/i.test(stemOf(name)) ? 0 : 0.5) +
    (/initial|original|old|summary/i.test(name) ? 9 : 0);
  for (const [file, reading] of documents.toSorted(
    (one, other) => rank(one) - rank(other) || byName(other[0].name, one[0].name),
  )) {
    if (reading.sure && reading.rules.filter(({ number }) => numbers.has(number)).length > reading.rules.length / 2)
      continue;
    readings.set(file, reading);
    for (const { number } of reading.rules) numbers.add(number);
  }
}

function choose(files: Candidate[]): Map<Candidate, Reading> {
  const readings = new Map<Candidate, Reading>();
  const documents: [Candidate, DocumentReading][] = [];
  for (const file of files) {
    const single = readNumberedFile(file.name, file.lines);
    if (single) readings.set(file, single);
    else documents.push([file, readDocument(file.lines)]);
  }
  const isNamed = ({ name }: Candidate): boolean => RULES.test(spaced(name));
  const found = documents.filter(([, { rules }]) => rules.length > 0);
  const named = found.filter(([file]) => isNamed(file));
  const sure = (named.some(([, reading]) => reading.sure) || readings.size > 0 ? named : found).filter(
    ([, reading]) => reading.sure,
  );
  withoutCopies(readings, sure);
  if (readings.size > 0) {
    // A file with no number, among files that are rules, is a rule too if it says what kind.
    return readings;
  }
  const books = found.filter(([{ name }]) => RULES.test(spaced(stemOf(name))));
  if (books.length > 0 && books.length * 3 >= files.filter(isNamed).length) return new Map(books);
  const loose = (files.some(isNamed) ? files.filter(isNamed) : files).filter(({ name }) =>
    /\.(?:md|markdown|txt|wiki)$/i.test(name),
  );
  if (loose.length < 2) return new Map(found);
  return new Map(loose.map((file) => [file, readRuleFile(file.name, file.lines)]));
}

export function readFiles(sources: SourceFile[]): Reading {
  const paths = sources.map(({ name }) => name.split("/").slice(0, -1));
  const shared = (paths[0] ?? []).filter((_, depth) =>
    paths.every((path) => path.slice(0, depth + 1).join("/") === paths[0]?.slice(0, depth + 1).join("/")),
  ).length;
  const files = sources
    .map((source, at) => ({ name: source.name, lines: linesOf(source), folders: paths[at]?.slice(shared) ?? [] }))
    .sort((one, other) => byName(one.name, other.name));
  const prose = files.filter(({ name }) => PROSE.test(name) || /\d\.\d[^./]*$/.test(name));
  const current = prose.filter(
    ({ name, folders }) => !folders.some((folder) => ELSEWHERE.test(folder)) && !/template/i.test(name),
  );
  let readings = choose(current.filter((file) => !kindByName(file)));
  if (
    ![...readings.values()].some((reading) => reading.rules[0]?.number && (reading as DocumentReading).sure !== false)
  ) {
    const about = current
      .filter((file) => kindByName(file) === "front")
      .map((file) => [file, readDocument(file.lines)] as const);
    const readme = about.find(([, { sure, rules }]) => sure || (readings.size === 0 && rules.length > 0));
    if (readme && (readings.size === 0 || ![...readings.keys()].some(({ name }) => RULES.test(name))))
      readings = new Map([readme]);
  }
  if (readings.size === 0) readings = choose(prose.filter((file) => !kindByName(file)));

  const whole = emptyReading([...new Set([...readings.values()].map(({ layout }) => layout))].join(", and "));
  let index = new Map<string, string>();
  let count = 0;
  for (const file of files) {
    const reading = readings.get(file);
    if (!reading) {
      const listed = indexIn(file.lines);
      if (listed.size > index.size) index = listed;
      setAside(whole, listed.size > 0 ? "contents" : (kindByName(file) ?? "unplaced"), file.lines);
      continue;
    }
    count += 1;
    const placed = readings.size > 1 && (reading as DocumentReading).sure === false;
    const headings = file.folders
      .map(spaced)
      .filter((folder) => !/^_?(?:rules?(?:et)?|docs|src|content)$/i.test(folder));
    if (readings.size > 1 && reading.rules.length > 1) headings.push(reading.title ?? spaced(stemOf(file.name)));
    else whole.title ??= reading.title;
    for (const rule of reading.rules) {
      if (rule.number === "") rule.number = String(count);
      else if (placed) rule.number = `${count}.${rule.number}`;
      takeSection(
        rule,
        headings.map((words) => words.charAt(0).toUpperCase() + words.slice(1)),
      );
      if (readings.size > 1 && reading.rules.length > 1) rule.mutable ??= mutabilityIn(stemOf(file.name));
      whole.rules.push(rule);
    }
    for (const warning of reading.warnings) whole.warnings.push(warning);
    for (const leftover of reading.leftovers) whole.leftovers.push(leftover);
  }
  const [first] = readings.keys();
  if (first && whole.layout === "a file for each rule" && !readNumberedFile(first.name, first.lines))
    warn(
      whole,
      whole.rules[0] as Place,
      "The files have no numbers, so each was taken as one rule and numbered in order of name. Check them.",
    );
  if (index.size > 0) {
    const order = new Map([...index.keys()].map((number, at) => [number, at]));
    for (const rule of whole.rules) rule.section = index.get(rule.number) ?? rule.section;
    whole.rules.sort((one, other) => (order.get(one.number) ?? order.size) - (order.get(other.number) ?? order.size));
  }
  return whole;
}
