// What a source says about a rule, apart from its text: mutability, power, repeal and history.
import { fromIndented } from "./indented.ts";
import { dedented, indentOf, isBlank, isIdle, type Line, textOf, trimmed } from "./lines.ts";
import { plainText } from "./markdown.ts";
import type { WrittenRule } from "./types.ts";
import { HISTORY, mutabilityIn, REPEALED } from "./words.ts";

const POWER = /^(?:power|puissance|poder|macht) ?[=:]? ?(-?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?)$/i;
const TAG = /[([（【]([^()[\]（）【】]{1,80})[)\]）】](?!\()/g;
const EVENT =
  /^[([]?(?:(?:initial (?:im)?mutable rule \d)|(?:created|enacted|added|amended|adopted|transmuted|mutated|renumbered|retitled|repealed|re-?enacted|modified|proposed) ?(?:\(\d+\))?(?: (?:by|on|in|from|to|via|at|per|after)\b|:).*\d)/i;

/** Takes in a tag such as “Immutable, Power=3”. False, with nothing taken, unless all of it is understood. */
export function takeTag(rule: WrittenRule, tag: string): boolean {
  const facts = tag.split(/[;·|]|, |,(?!\d)/).map((part): Partial<WrittenRule> | undefined => {
    const words = part.replace(/[*_`]/g, "").trim().replace(/[.:]$/, "");
    const power = POWER.exec(words)?.[1];
    if (power) return { power: Number(power.replace(",", ".")) };
    if (!/^(?:not |non )?[\p{L}-]+(?: rule)?$/iu.test(words)) return undefined;
    if (REPEALED.test(words)) return { repealed: true };
    const mutable = /(?:ility|ilité|ilidad|keit)$/i.test(words) ? null : mutabilityIn(words);
    return mutable === null ? undefined : { mutable };
  });
  if (facts.includes(undefined)) return false;
  for (const fact of facts) Object.assign(rule, fact);
  return true;
}

export function takeTitle(rule: WrittenRule, markdown: string): void {
  const words = plainText(
    markdown
      .replaceAll("~~", "")
      .replace(/(?<=\S {0,3})[*_`]{1,2}([\p{L} ]{1,20})[*_`]{1,2}$/u, (all, word) => (takeTag(rule, word) ? "" : all)),
  );
  if (markdown.includes("~~")) rule.repealed = true;
  const bare = words
    .replace(TAG, (tag, inside) => (takeTag(rule, inside) || takeEvent(rule, inside) ? "" : tag))
    .trim();
  const title = bare
    .replace(/^[-–—:.|]\s+/, "")
    .replace(/ [-–—|]$|:$/, "")
    .trim();
  const [, name, tag = ""] = /^(.{1,200}) [-–—|] (.{1,30})$/.exec(title) ?? [];
  rule.title = takeTag(rule, title) ? "" : name && takeTag(rule, tag) ? name : title;
}

function takeEvent(rule: WrittenRule, words: string): boolean {
  if (!EVENT.test(words)) return false;
  rule.history.push(words);
  if (/^\W?repealed/i.test(words)) rule.repealed = true;
  return true;
}

/** Takes in a named fact, from front matter or a line such as “Status: Immutable”. False if it is none. */
export function takeField(rule: WrittenRule, name: string, value: string): boolean {
  const key = name.toLowerCase();
  const yes = /^(?:true|yes|y)$/i.test(value) ? true : /^(?:false|no|n)$/i.test(value) ? false : undefined;
  if (key === "title" && rule.title === "") rule.title = value;
  else if (/^(?:section|category)$/.test(key)) rule.section = value || null;
  else if (key === "power") return takeTag(rule, `power ${value}`);
  else if (key === "repealed" && yes !== undefined) rule.repealed = yes;
  else if (/^(?:is_?)?(?:im)?mutab(?:le|ility)$/.test(key) && yes !== undefined)
    rule.mutable = key.includes("immu") !== yes;
  else if (/^(?:type|status|state|kind|class|tier|mutability|statut|typ|tipo|estado)$/.test(key))
    return takeTag(rule, value) || /^(?:active|accepted|adopted|enacted|passed|in effect|in force)$/i.test(value);
  else if (
    /^(?:author|proposer|(?:proposed|enacted|adopted|created|(?:last )?amended|modified|repealed)(?:[ _](?:by|on|at))?|date)$/.test(
      key,
    )
  ) {
    if (value !== "") rule.history.push(`${name}: ${value}`);
    if (key.startsWith("repealed") && value !== "") rule.repealed = true;
  } else return false;
  return true;
}

function bareOf({ text }: Line): string {
  return text.length > 300
    ? ""
    : text
        .trim()
        .replace(/^(?:[-*+>]|#+) +/, "")
        .replace(/\*|`|^_+|_+$/g, "")
        .trim();
}

function takeLine(rule: WrittenRule, line: Line): boolean {
  const words = bareOf(line).replace(/^this (?:is an? (\S+) rule|rule is (\S+?))\.?$/i, (all, kind, state) =>
    line.text.trim().length > all.length ? (kind ?? state) : all,
  );
  if (words === "" || line.code || (REPEALED.test(words) && !words.includes(":") && words.endsWith("."))) return false;
  const [, name, value] = /^([\p{L} _]{1,20}): +(.+)$/u.exec(words) ?? [];
  return name && value ? takeField(rule, name.trim(), value) : takeTag(rule, words.replace(/^[([](.*)[)\]]$/, "$1"));
}

export function isHistoryHeading(line: Line): boolean {
  return !line.code && HISTORY.test(bareOf(line).replace(/ ?:$/, ""));
}

/** An event runs on over the lines that are indented under it. */
export function eventsOf(lines: Line[]): string[] {
  const events: string[] = [];
  for (const { text } of dedented(lines.filter((line) => !isIdle(line)))) {
    const words = text.trim().replace(/^[-*+] +/, "");
    if (indentOf(text) > 0 && events.length > 0) events.push(`${events.pop()} ${words}`);
    else events.push(words);
  }
  return events;
}

function withoutHistory(rule: WrittenRule, lines: Line[]): Line[] {
  const heading = lines.findLastIndex(isHistoryHeading);
  if (heading > 0) {
    rule.history = rule.history.concat(eventsOf(lines.slice(heading + 1)));
    return lines.slice(0, heading);
  }
  const isEvent = (line: Line): boolean => !line.code && EVENT.test(bareOf(line).replace(/^history: /i, ""));
  let end = lines.findLastIndex((line) => !isBlank(line) && !isEvent(line)) + 1;
  // The last line of a wrapped sentence may only look like an event.
  if (!isBlank(lines[end]) && !/[.!?)*_]$/.test(lines[end - 1]?.text.trimEnd().slice(-1) ?? "")) end += 1;
  if (end === 0 || lines.slice(0, end).every(isEvent)) return lines;
  for (const line of lines.slice(end)) takeEvent(rule, bareOf(line).replace(/^history: /i, ""));
  return lines.slice(0, end);
}

/** Some set each rule's text off as a quotation under its number. */
function unquoted(lines: Line[]): Line[] {
  const end = lines.findIndex((line) => !isBlank(line) && !line.text.startsWith(">"));
  return lines.map((line, at) => (end < 0 || at < end ? { ...line, text: line.text.replace(/^> ?/, "") } : line));
}

/** Gives the rule its text, and the facts that stand above or below it. `opening` followed the number on its line. */
export function takeBody(rule: WrittenRule, source: Line[], opening: string = ""): void {
  const [tag, inside = "", emphasised = ""] =
    /^(?:[*_]{0,2}[([]([^()[\]]{1,60})[)\]][*_]{0,2}|[*_]{1,2}([^*_]{1,40})[*_]{1,2})[.:]?\s*/.exec(opening) ?? [];
  const start = tag && takeTag(rule, inside || emphasised) ? opening.slice(tag.length) : opening;
  let lines =
    start === "" ? trimmed(source, isIdle) : source.slice(0, source.findLastIndex((line) => !isIdle(line)) + 1);
  if (start === "") {
    const first = lines.findIndex((line) => !isIdle(line) && !takeLine(rule, line));
    lines = first < 0 ? [] : lines.slice(first);
    lines = unquoted(lines);
  }
  const indented = lines.some((line) => !isBlank(line) && !line.code && indentOf(line.text) >= 4);
  const whole = start === "" ? lines : [{ file: "", line: 0, text: start }, ...dedented(lines)];
  const kept = trimmed(withoutHistory(rule, whole), isIdle);
  rule.text = (indented ? fromIndented(kept) : textOf(dedented(kept))).trimEnd();
  const words =
    rule.text.length > 200 ? "" : rule.text.replace(/^[\s([*_]+/, "").replace(/^this rule (?:was|has been|is) /i, "");
  const notice =
    REPEALED.exec(words)?.index === 0 &&
    /^\p{L}+(?:[^\p{L}]*$| (?:by|on|in|after|per|via|as of|par|durch|por)\b|\s*[(:])/u.test(words);
  if (notice || /^~~[^~]+~~$/.test(rule.text)) rule.repealed = true;
}

/** A heading such as “Immutable Rules” speaks for the rules under it. `headings` run from the outermost. */
export function takeSection(rule: WrittenRule, headings: string[]): void {
  rule.section ??= headings.at(-1) ?? null;
  for (const heading of headings.toReversed()) {
    rule.mutable ??= mutabilityIn(heading);
    rule.repealed ||= REPEALED.test(heading);
  }
}
