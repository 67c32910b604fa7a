// The one comparator. Precedence is a question like any other, asked only when two rules speak to one matter.
import { idOf } from "../data/handles.ts";
import { arbiters, noteClash, pairOn } from "../run/notes.ts";
import { book, type Declared, type Law } from "./book.ts";
import { resolve } from "./questions.ts";

let weighing = false;

/** While precedence is itself in question, the older rule comes first. */
export function isWeighing(): boolean {
  return weighing;
}

export function outranks(a: Law, b: Law, matter: string): boolean {
  if (a.id === b.id) return false;
  const [older, newer] = a.id < b.id ? [a, b] : [b, a];
  const question = book.questions.get("precedence");
  if (weighing || !question) return a === older;
  weighing = true;
  try {
    const about = Object.freeze({ first: older.rule, second: newer.rule, matter });
    const { value, law } = resolve("precedence", question.answers, about, { kind: "rule" }, null);
    const [winner, loser] = value !== undefined && idOf(value) === newer.id ? [newer, older] : [older, newer];
    arbiters.set(pairOn(matter, winner, loser), law);
    return a === winner;
  } finally {
    weighing = false;
  }
}

/** An insertion sort from the fallback order, which gives one definite result even if claims go round in a circle. */
export function ranked<T extends { law: Law }>(items: T[], matter: string): T[] {
  if (items.length < 2 || weighing) return items;
  const sorted: T[] = [];
  for (const item of items) {
    let at = sorted.length;
    while (at > 0 && outranks(item.law, (sorted[at - 1] as T).law, matter)) at--;
    sorted.splice(at, 0, item);
  }
  return sorted;
}

/** The declaration that prevails. Of several copies of one clause, `preferred`'s is used, so that it gets the credit. */
export function leading<T extends Declared<{ origin: unknown }>>(
  declared: T[],
  matter: string,
  preferred: Law | null,
  isClash: boolean,
): T | undefined {
  if (declared.length < 2) return declared[0];
  const agreed = declared.every(({ shape }) => shape.origin === declared[0]?.shape.origin);
  const [first, ...rest] = (agreed ? declared : ranked(declared, matter)) as [T, ...T[]];
  for (const { law, shape } of rest)
    if (isClash && shape.origin !== first.shape.origin) noteClash(matter, first.law, law);
  return declared.find(({ law, shape }) => law.id === preferred?.id && shape.origin === first.shape.origin) ?? first;
}
