// A line that could start a numbered rule, taken apart. Whether it does is for numbering.ts to say.
import { endsSentence, indentOf, isBlank, isDivider, type Line } from "./lines.ts";
import { PART_LABEL, RULE_LABEL } from "./words.ts";

export interface Head {
  /** Its index among the lines. */
  at: number;
  form: "heading" | "bold" | "alone" | "plain";
  /** A heading's level, or else the indent. */
  depth: number;
  bullet: boolean;
  /** The word before the number, in lower case. */
  label: string;
  number: string;
  /** The punctuation after the number. */
  mark: string;
  /** What a heading or the bold type says after the number. */
  title: string;
  /** The rest of the line. */
  rest: string;
  struck: boolean;
}

const ANCHOR = /<a\s[^<>]{0,200}>|<\/a>/g;
const OPENER = /^(?:\*{1,3}|_{1,3}|~~|['"`‘“[(【（]){0,3}/;
const LABEL =
  /^(?:(第|제|§+|\p{L}{2,16}(?=[\s#.:№])|[Rr]ule(?=\d)|ルール|規則|规则)[.:]?\s{0,3})?(?:(?:#|№|[Nn][°ºor]\.?)\s?)?/u;
const NUMBER =
  /^(?:\p{Lu}{1,3}[-.]?)?[0-9０-９]{1,9}(?:[A-Za-z]\d{1,5}|[./-]\d{1,5}|\.[A-Za-z](?![\p{L}]))*(?:[A-Za-z](?![\p{L}]))?/u;
/** These are numbers only after a word such as “Rule”. */
const NAMED_NUMBER =
  /^(?:-\d{1,9}|(?:[IVXLC]{1,9}|[ivxlc]{1,9}|\p{Lu})(?:\.\d{1,3})*(?![\p{L}\p{N}'’])|[〇一二三四五六七八九十百]{1,8})/u;
const ROMAN = /^(?:[IVXL]{1,7}|[A-Z])(?=[.)] )/;
const MARK = /^(?:\s?[.:)\]：．、）】]{1,2}(?!\d)|\s{0,3}(?:[-–—]{1,2}|[|·])(?=\s))?/;

export function headOf(lines: Line[], at: number): Head | undefined {
  const line = lines[at] as Line;
  if (line.code || isBlank(line)) return undefined;
  let text = (line.heading?.words ?? line.text)
    .replace(ANCHOR, "")
    .replace(/<\/?(?:b|strong)>/g, "**")
    .trim();
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const found = pattern.exec(text.slice(0, 300));
    text = text.slice(found?.[0].length ?? 0);
    return found;
  };
  const bullet = take(/^[-*+•]\s+/) !== null;
  if (line.heading) take(/^(?:\p{Extended_Pictographic}|\uFE0F|\s)+/u);
  else if (/^[*_]{0,2}\[[^\]]{1,200}\]\(#/.test(text)) return undefined;
  text = text.replace(/^\[([^[\]]{1,200})\]\([^()]{0,300}\)/, line.heading ? "$1" : "**$1**");
  const opener = take(OPENER)?.[0] ?? "";
  const label = take(LABEL)?.[1]?.toLowerCase() ?? "";
  const known = RULE_LABEL.test(label) || PART_LABEL.test(label);
  const number = (take(NUMBER) ?? (known ? take(NAMED_NUMBER) : null) ?? (label ? null : take(ROMAN)))?.[0];
  if (number === undefined) return undefined;
  const counter = take(/^[条條章조]/)?.[0] ?? "";
  let mark = take(MARK)?.[0].trim() ?? "";

  const emphasis = /\*+|_+|['"`‘“]/.exec(opener)?.[0].replace("‘", "’").replace("“", "”");
  const end = emphasis ? text.slice(0, 300).indexOf(emphasis) : -1;
  let title = "";
  if (emphasis && end >= 0) {
    title = text.slice(0, end);
    text = text.slice(end + emphasis.length);
    mark ||= take(MARK)?.[0].trim() ?? "";
  }
  const struck = opener.includes("~~");
  if (struck) text = text.replace("~~", "");
  if (end < 0 && !mark && !counter && /^\S/.test(text)) return undefined;
  const rest = text.trim().replace(/^[-–—:] +/, "");
  const head = { at, bullet, label: label + counter, number: number.normalize("NFKC"), mark, struck };
  if (line.heading)
    return { ...head, form: "heading", depth: line.heading.depth, title: `${title} ${rest}`.trim(), rest: "" };

  const form = end >= 0 ? "bold" : rest === "" ? "alone" : "plain";
  const above = lines[at - 1];
  const fresh = !above || isBlank(above) || isDivider(above) || above.heading !== undefined || bullet;
  // A sentence can open with a number, or be wrapped just before one.
  if (form === "plain" && !mark && !counter && (/^\p{Ll}/u.test(rest) || (label && !known))) return undefined;
  if (form === "bold" && !mark && !title && label && /^\p{Ll}/u.test(rest)) return undefined;
  if (
    !fresh &&
    form !== "bold" &&
    !endsSentence(above.text) &&
    /(?:\b(?:rules?|to|of|in|by|and|see|is|than|least|most|with|under|through))$/i.test(
      above.text.trimEnd().slice(-10),
    ) &&
    number.length > 2
  )
    return undefined;
  return { ...head, form, depth: indentOf(line.text), title: title.trim(), rest };
}
