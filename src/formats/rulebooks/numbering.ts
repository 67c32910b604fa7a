// Of all the lines that start with a number, chooses those that start rules. The others are lists inside
// rules, numbered sections, or a table of contents.
import { type Head, headOf } from "./heads.ts";
import { endsSentence, isBlank, type Line } from "./lines.ts";
import { mutabilityIn, PART_LABEL, RULE_LABEL } from "./words.ts";

function styleOf({ form, depth, bullet, label, number, mark }: Head): string {
  const kind = /^\D+$/.test(number) && !label ? "letters" : "";
  if (form === "heading") return [form, depth, label, kind].join();
  if (label) return [label, form === "bold", depth > 3].join();
  return [form, depth >> 1, bullet, kind, /^\d+\.\d/.test(number), form === "plain" && /[)\]]/.test(mark)].join();
}

/** How surely a line of this style starts something, and is not an item in a list. */
export function strengthOf({ form, label, number, depth, mark }: Head): number {
  if (/^\D+$/.test(number) && !label) return form === "heading" ? 2 : 0;
  if (RULE_LABEL.test(label)) return form === "heading" ? 7 : form === "plain" ? 5 : 6;
  if (form === "heading") return label && !PART_LABEL.test(label) && !label.startsWith("第") ? 3.5 : 5;
  if (form === "bold" || form === "alone" || PART_LABEL.test(label.slice(0, 1)) || PART_LABEL.test(label)) return 4;
  if (label) return 2;
  return (/^\d{3}|^\p{L}|\d\.\d/u.test(number) ? 3 : mark ? 1 : 0.5) - Math.min(depth, 8) / 20;
}

function distinct(heads: Head[]): number {
  return new Set(heads.map(({ number }) => number)).size;
}

/** A table of contents gives, one after another, numbers that all come again. */
function withoutContents(heads: Head[], lines: Line[]): Head[] {
  const last = new Map(heads.map((head) => [head.number, head]));
  const listed = heads.findIndex((head, index) => {
    const next = heads[index + 1];
    const again = last.get(head.number);
    if (!next || !again || again === head || (head.title + head.rest).length > 90) return true;
    const between = lines.slice(head.at + 1, next.at).filter((line) => !isBlank(line));
    const name = (head.title || head.rest)
      .replace(/[^\p{L}]/gu, "")
      .slice(0, 12)
      .toLowerCase();
    const named = `${again.title}${again.rest.slice(0, 99)}${lines[again.at + 1]?.text.slice(0, 99)}`
      .replace(/[^\p{L}]/gu, "")
      .toLowerCase();
    return (
      name === "" ||
      !named.includes(name) ||
      (next.number !== heads[0]?.number && between.some(({ text }) => endsSentence(text)))
    );
  });
  return listed >= 2 ? heads.slice(listed) : heads;
}

/** Drops each list that starts again from 1 inside a rule, though it is typed just as the rules are. */
function withoutLists(heads: Head[], lines: Line[]): Head[] {
  let [rule, item] = [Number.NaN, 0];
  return heads.filter((head, index) => {
    const number = Number(head.number);
    const before = heads[index - 1];
    if (head.form === "heading" || head.label) return true;
    const sectioned = !before || lines.slice(before.at, head.at).some(({ heading }) => heading);
    // When it could be either, the next rule's number will come once more, or the spacing will change.
    const spaced = isBlank(lines[head.at - 1]) && !isBlank(lines[(before?.at ?? 0) - 1]);
    const resumes =
      number === rule + 1 &&
      (spaced ||
        !heads
          .slice(index + 1, index + 9)
          .some(
            (later, step) => later.number === head.number && Number(heads[index + step]?.number) === number + step,
          ));
    if (!sectioned && ((number === 1 && rule >= 1) || (item > 0 && number === item + 1 && !resumes))) {
      item = number;
      return false;
    }
    [rule, item] = [number, 0];
    return true;
  });
}

/** Markdown counts for those who type “1.” before every item. */
function counted(heads: Head[], lines: Line[]): Head[] {
  if (heads.length < 3 || heads.some(({ number, form, label }) => number !== "1" || form !== "plain" || label))
    return heads;
  let count = 0;
  return heads.map((head, index) => {
    count = lines.slice(heads[index - 1]?.at ?? 0, head.at).some(({ heading }) => heading) ? 1 : count + 1;
    return { ...head, number: String(count) };
  });
}

/** Whether `inner` are the rules, and `outer` only the parts that they are sorted into, or strays. */
function displaces(inner: Head[], outer: Head[]): boolean {
  const [first, other] = [outer[0], inner[0]] as [Head, Head];
  if (inner.length <= outer.length || strengthOf(other) < 0.6 || distinct(inner) < inner.length * 0.8) return false;
  let index = -1;
  const owners = inner.map(({ at }) => {
    while ((outer[index + 1]?.at ?? Infinity) < at) index += 1;
    return index;
  });
  if (owners.filter((owner) => owner < 0).length > inner.length / 2) return inner.length > outer.length * 3;
  if (RULE_LABEL.test(first.label)) return RULE_LABEL.test(other.label) && first.form !== "heading";
  if (outer.length === 1) return strengthOf(other) > 2 || strengthOf(first) < 4 || first.label !== "";
  const nested = other.form === "heading" && other.number.startsWith(`${outer[owners[0] ?? 0]?.number}.`);
  if (nested || (/^\d{3}/.test(first.number) && !/^\d{3}$/.test(other.number))) return false;
  return new Set(owners).size >= Math.max(2, outer.length / 2);
}

/** People are not consistent: a rule may be typed in another style than the rest. */
function belongs(head: Head, main: Head, numbers: Set<string>, lines: Line[]): boolean {
  const parent = head.number.replace(/[.-]\w+$/, "");
  if (head.form === "heading" && main.form === "heading" && parent !== head.number) return true;
  if (
    head.form !== "heading" &&
    main.form !== "heading" &&
    !main.label &&
    !head.label &&
    parent !== head.number &&
    head.number.includes(".")
  )
    return head.form === main.form && (main.number.includes(".") || head.depth <= main.depth);
  if (head.form === "heading" && mutabilityIn(head.title) !== null && head.number.length < main.number.length)
    return false;
  const apart =
    head.form === "heading" ||
    (isBlank(lines[head.at - 1]) && head.depth <= (main.form === "heading" ? 0 : main.depth + 3));
  if (!apart || (head.form !== "heading" && numbers.has(head.number))) return false;
  if (head.label)
    return (head.label === main.label || RULE_LABEL.test(head.label)) && (head.form !== "plain" || head.mark !== "");
  const alike = /^\d{3,4}[a-z]?$/.test(head.number) && /^\d{3}/.test(main.number);
  if (alike) return head.form !== "plain" || head.mark !== "";
  const follows = numbers.has(String(Number(head.number) - 1)) && !numbers.has(head.number);
  return (
    follows &&
    head.form === main.form &&
    head.form !== "plain" &&
    (head.form !== "heading" || head.depth === main.depth)
  );
}

export function chooseHeads(lines: Line[]): Head[] {
  const all = withoutContents(
    lines.flatMap((_, at) => headOf(lines, at) ?? []),
    lines,
  );
  const groups = new Map<string, Head[]>();
  for (const head of all) {
    const style = styleOf(head);
    if (!groups.get(style)?.push(head)) groups.set(style, [head]);
  }
  const rank = (heads: Head[]): number => strengthOf(heads[0] as Head);
  const styles = [...groups.values()]
    .filter((heads) => rank(heads) > 0 && (heads.length > 1 || rank(heads) > 2.5))
    .sort((one, other) => rank(other) - rank(one) || (one[0]?.at ?? 0) - (other[0]?.at ?? 0))
    .slice(0, 20)
    .map((heads) => withoutLists(counted(heads, lines), lines));
  if (styles.length === 0) return [];
  const main = styles.reduce((outer, inner) => (displaces(inner, outer) ? inner : outer));
  const [model] = main as [Head];
  const numbers = new Set(main.map(({ number }) => number));
  const others = all.filter((head) => styleOf(head) !== styleOf(model) && belongs(head, model, numbers, lines));
  return [...main, ...others].sort((one, other) => one.at - other.at);
}
