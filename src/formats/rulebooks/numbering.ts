// Of all the lines that start with a number, chooses those that start rules. The others are lists inside
// rules, numbered sections, or a table of contents.
import { counted, withoutContents, withoutKinds, withoutLists, withoutWraps } from "./false-heads.ts";
import { type Head, headOf, SURE, strengthOf } from "./heads.ts";
import { isBlank, type Line, nextFilled } from "./lines.ts";
import { GROUP_LABEL, RULE_LABEL } from "./words.ts";

export interface Numbering {
  heads: Head[];
  /** Lines that were left in a rule's text, though they are much like the start of another. */
  doubts: Head[];
}

const MOST_STYLES = 20;

function styleOf({ form, depth, bullet, label, number, mark }: Head): string {
  const lettered = /^\D+$/.test(number) && !label;
  if (form === "heading") return [form, depth, label, lettered].join();
  if (label) return [label, form === "bold", depth > 3].join();
  const dotted = /^\w+\.\d/.test(number);
  const punctuation = form === "plain" && !dotted && (mark === "" ? "none" : /[)\]]/.test(mark));
  return [form, depth >> 1, bullet, lettered, dotted, punctuation].join();
}

/** Rule 2.1.3 is part of rule 2. */
export function rootOf(number: string): string {
  return number.split(/(?<=.)[.-]/)[0] as string;
}

/** Whether `inner` are the rules, and `outer` only the parts that they are sorted into, or strays. */
function displaces(inner: Head[], outer: Head[], lines: Line[]): boolean {
  const [part, rule] = [outer[0], inner[0]] as [Head, Head];
  const distinct = new Set(inner.map(({ number }) => number)).size;
  if (inner.length <= outer.length || strengthOf(rule) < 0.6 || distinct < inner.length * 0.8) return false;
  let index = -1;
  const owners = inner.map(({ at }) => {
    while ((outer[index + 1]?.at ?? Infinity) < at) index += 1;
    return outer[index];
  });
  if (owners.filter((owner) => !owner).length > inner.length / 2) return inner.length >= outer.length * 3;
  if (RULE_LABEL.test(part.label)) return RULE_LABEL.test(rule.label) && part.form !== "heading";
  const subdivides = rule.number !== rootOf(rule.number) && rootOf(rule.number) === owners[0]?.number;
  const bare = outer.every(({ at, rest }) => !rest.endsWith(".") && headOf(lines, nextFilled(lines, at)));
  if (subdivides && rule.form === "heading") return bare && GROUP_LABEL.test(part.label);
  if (subdivides && part.form !== "heading") return bare;
  if (/^\d{3}/.test(part.number) && outer.length > 1 && !/^\d{3}$/.test(rule.number)) return false;
  if (outer.length === 1) return strengthOf(rule) >= SURE || part.label !== "" || part.form !== "heading";
  return new Set(owners).size >= Math.max(2, outer.length / 2);
}

/** People are not consistent, so a rule may be typed in another style than the rest. */
function belongs(head: Head, main: Head, numbers: Set<string>, lines: Line[]): boolean {
  const heading = head.form === "heading";
  const root = rootOf(head.number);
  if (head.form === main.form && root !== head.number && (head.label === main.label || !head.label)) {
    const dotted = rootOf(main.number) !== main.number;
    if (heading ? dotted || numbers.has(root) : dotted || (numbers.has(root) && head.depth <= main.depth)) return true;
  }
  const apart = heading || (!head.wrapped && head.depth <= (main.form === "heading" ? 0 : main.depth + 3));
  if (!apart || (!heading && numbers.has(head.number)) || (head.form === "plain" && head.mark === "")) return false;
  // Under headings, a line of text is far more likely to cite a rule than to be one.
  if (main.form === "heading" && !heading && (head.bullet || !isBlank(lines[head.at - 1]))) return false;
  if (head.label) return (head.label === main.label || RULE_LABEL.test(head.label)) && (!head.bullet || main.bullet);
  if (/^\d{3,4}[a-z]?$/.test(head.number) && /^\d{3}/.test(main.number))
    return heading
      ? !headOf(lines, nextFilled(lines, head.at)) || head.depth >= main.depth
      : !head.bullet || main.bullet;
  const fillsGap = numbers.has(String(Number(head.number) - 1)) && !numbers.has(head.number);
  return (
    fillsGap && (numbers.has(String(Number(head.number) + 1)) || (head.form === main.form && head.depth === main.depth))
  );
}

export function numberingOf(lines: Line[]): Numbering {
  const found = lines.flatMap((_, at) => headOf(lines, at) ?? []);
  const all = withoutKinds(withoutContents(found, lines), lines);
  const groups = new Map<string, Head[]>();
  for (const head of all) {
    const style = styleOf(head);
    if (!groups.get(style)?.push(head)) groups.set(style, [head]);
  }
  const rank = ([first]: Head[]): number => (first ? strengthOf(first) : 0);
  const styles = [...groups.values()]
    .map((heads) => withoutWraps(withoutLists(counted(heads, lines), lines)))
    .filter((heads) => rank(heads) > 0 && (heads.length > 1 || rank(heads) >= SURE))
    .sort((one, other) => rank(other) - rank(one))
    .slice(0, MOST_STYLES);
  if (styles.length === 0) return { heads: [], doubts: [] };
  const main = styles.reduce((outer, inner) => (displaces(inner, outer, lines) ? inner : outer));
  const [model] = main as [Head];
  const numbers = new Set(main.map(({ number }) => number));
  const others = all.filter((head) => styleOf(head) !== styleOf(model) && belongs(head, model, numbers, lines));
  const heads = [...main, ...others].sort((one, other) => one.at - other.at);
  const taken = new Set(heads.map(({ number }) => number));
  const isAlike = ({ number, label, mark, form }: Head): boolean =>
    (mark !== "" || form !== "plain") &&
    (label ? RULE_LABEL.test(label) : /^\d{3}$/.test(number) && /^\d{3}/.test(model.number));
  return { heads, doubts: all.filter((head) => head.at > model.at && !taken.has(head.number) && isAlike(head)) };
}
