// What a tool is, and how a long answer is cut to suit a model's context.
import { z } from "zod";
import { NomicError } from "../../game/errors.ts";
import { matches } from "../../game/views/words.ts";
import type { Seat } from "./seats.ts";

export interface Tool<Input extends z.ZodRawShape = z.ZodRawShape, Subject = Seat> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** It changes the game. Every other tool only looks. */
  acts?: boolean;
  /** A NomicError that it throws is shown as the tool's error. */
  run(subject: Subject, input: z.output<z.ZodObject<Input>>, signal: AbortSignal): string | Promise<string>;
}

export function tool<Input extends z.ZodRawShape, Subject = Seat>(
  described: Tool<Input, Subject>,
): Tool<z.ZodRawShape, Subject> {
  return described as Tool<z.ZodRawShape, Subject>;
}

/** In characters. */
export const PAGE_LENGTH = 16_000;

export const page = z.int().min(1).default(1).describe("Which page, when the answer says that it has several.");
export const search = z.string().max(200).optional().describe("Keep only what holds all of these words.");
/** Models write a number such as 301 with or without quotation marks. */
export const numeral = z.union([z.string().min(1).max(200), z.number()]);

export function holding(words: string | undefined, texts: string[]): string[] {
  return words ? texts.filter((text) => matches(words, text)) : texts;
}

function pagesOf(text: string): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > PAGE_LENGTH) {
    const breaks = ["\n\n", "\n", " "].map((gap) => rest.lastIndexOf(gap, PAGE_LENGTH));
    const end = breaks.find((at) => at > PAGE_LENGTH / 2) ?? PAGE_LENGTH;
    pages.push(rest.slice(0, end));
    rest = rest.slice(end).replace(/^\n+/, "");
  }
  return [...pages, rest];
}

export function paged(text: string, wanted: number): string {
  const pages = pagesOf(text);
  const shown = pages[wanted - 1];
  if (shown === undefined) throw new NomicError(`There is no page ${wanted}. The last is page ${pages.length}.`);
  if (pages.length === 1) return shown;
  return `${shown}\n\n[Page ${wanted} of ${pages.length}.${wanted < pages.length ? ` Ask for page ${wanted + 1} to read on.` : ""}]`;
}

/** For an answer that cannot be asked for again, page by page. */
export function clipped(text: string, advice: string): string {
  const [first, second] = pagesOf(text);
  return second === undefined ? text : `${first}\n\n[Cut short: ${advice}.]`;
}
