// Rules answer in order of precedence. Each may abstain, answer, or adjust the answer below it.
import type { Rule } from "../api/things.ts";
import { naming } from "../data/catalogue.ts";
import { alike, conform, conformAll, plainCopy } from "../data/conform.ts";
import { decode, encode } from "../data/encoding.ts";
import { idOf } from "../data/handles.ts";
import { frames, isReaction, running } from "../run/frames.ts";
import { abort } from "../run/host.ts";
import { invoke, mayAct, OPINION, tentative, tentatively, UNKNOWN } from "../run/invoke.ts";
import { note, noteClash } from "../run/notes.ts";
import type { Site } from "../shared/protocol.ts";
import { initialOf, type Schema } from "../shared/schema.ts";
import { show, spelledOut } from "../shared/show.ts";
import type { QuestionShape } from "./behaviour.ts";
import { type Book, book, type Declared, type Handler, type Law } from "./book.ts";
import { isWeighing, leading, outranks, ranked } from "./precedence.ts";

interface Answer {
  value: unknown;
  law: Law | null;
}

interface Inquiry {
  name: string;
  answers: Handler[];
  about: unknown;
  schema: Schema | null;
  declared: Declared<QuestionShape> | null;
}

interface Asking extends Inquiry {
  of: unknown;
  book: Book;
  depth: number;
}

const asking: Asking[] = [];

export function ask(name: string, given: Record<string, unknown> = {}, of?: unknown): unknown {
  return name === "precedence" && !isWeighing() ? askPrecedence(given) : hear(name, given, of, mayAct()).value;
}

export function authority(name: string, given: Record<string, unknown> = {}): Rule | null {
  return hear(name, given, undefined, false).law?.rule ?? null;
}

function hear(name: string, given: Record<string, unknown>, of: unknown, onTheRecord: boolean): Answer {
  const question = book.questions.get(name);
  if (!question) return { value: undefined, law: null };
  const declared = leading(question.declared, name, running, false) ?? null;
  const about = declared ? Object.freeze(conformAll(declared.shape.about, given, false)) : plainCopy(given);
  for (let at = 0; at < asking.length; at++) {
    const open = asking[at] as Asking;
    if (open.name === name && open.of === of && open.book === book && alike(open.about, about)) foundCircle(open);
  }

  const { answers } = question;
  const schema = declared?.shape.answer ?? null;
  const inquiry: Asking = { name, answers, about, schema, declared, of, book, depth: frames.length };
  asking.push(inquiry);
  try {
    inquiry.answers = of === undefined ? ranked(answers, name) : answersOf(of, answers);
    const answer = resolve(inquiry);
    if (onTheRecord && declared?.shape.label !== undefined) noteAnswer(name, declared, answer);
    return answer;
  } finally {
    asking.pop();
  }
}

function answersOf(rule: unknown, answers: Handler[]): Handler[] {
  return answers.length === 0 ? answers : answers.filter(({ law }) => law.rule === rule);
}

function noteAnswer(matter: string, { shape, law: declarer }: Declared<QuestionShape>, { value, law }: Answer): void {
  const text = `${shape.label} ${show(shape.answer, encode(shape.answer, value), naming)}.`;
  note({ kind: "answer", by: (law ?? declarer).citation, matter, text });
}

function askPrecedence(given: Record<string, unknown>): unknown {
  const about = conformAll(
    { first: { kind: "rule" }, second: { kind: "rule" }, matter: { kind: "text", initial: "" } },
    given,
    false,
  );
  const [first, second] = [about.first, about.second].map((rule) => book.laws.get(idOf(rule)));
  return second && (!first || outranks(second, first, about.matter as string)) ? about.second : about.first;
}

export function resolve(inquiry: Inquiry): Answer {
  return answerFrom(inquiry, 0, tentative === 0 && !isWeighing());
}

function checked(value: unknown, { name, schema }: Inquiry): unknown {
  if (value === undefined || (value === null && schema?.optional)) return value;
  return schema ? conform(schema, value, `answer to ${name}`, false) : plainCopy(value);
}

function answerFrom(inquiry: Inquiry, start: number, dissentMatters: boolean): Answer {
  const { answers, about, declared } = inquiry;
  for (let at = start; at < answers.length; at++) {
    const handler = answers[at] as Handler;
    let lower: Answer | undefined;
    const below = (): unknown => {
      lower ??= answerFrom(inquiry, at + 1, dissentMatters);
      return lower.value;
    };
    const value = invoke(handler, OPINION, about, checked, inquiry, below);
    if (value === undefined) {
      if (lower) return lower;
      continue;
    }
    if (lower) return alike(value, lower.value) ? lower : { value, law: handler.law };
    if (dissentMatters && at + 1 < answers.length) hearDissent(inquiry, at, value);
    return { value, law: handler.law };
  }
  if (!declared) return { value: undefined, law: null };
  const { otherwise, answer } = declared.shape;
  const value =
    otherwise === null
      ? undefined
      : invoke(declared.law.handlers[otherwise] as Handler, OPINION, about, checked, inquiry);
  return { value: value === undefined ? decode(answer, initialOf(answer)) : value, law: null };
}

// The outranked rules are heard all the same, so that a clash is shown and not silently settled.
function hearDissent(inquiry: Inquiry, winner: number, value: unknown): void {
  const { name, answers, about } = inquiry;
  for (let at = winner + 1; at < answers.length; at++) {
    const handler = answers[at] as Handler;
    const below = (): unknown => answerFrom(inquiry, at + 1, false).value;
    const theirs = tentatively(() => invoke(handler, OPINION, about, checked, inquiry, below));
    if (theirs !== undefined && theirs !== UNKNOWN && !alike(theirs, value)) {
      noteClash(name, (answers[winner] as Handler).law, handler.law);
    }
  }
}

/** Gives up the nearest reaction that hangs on the question or, if there is none, the move. */
function foundCircle({ name, depth }: Asking): never {
  if (tentative > 0) throw UNKNOWN;
  const given = frames.findLast((_, at) => isReaction(at));
  const site: Site = given ? [given.law.id, given.law.version, given.index] : [0, 0, 0];
  const circle = [...new Set(frames.slice(depth).map(({ law }) => law.citation))];
  return abort({ kind: "fault", fault: { site, cause: "paradox", message: spelledOut(name), circle } });
}
