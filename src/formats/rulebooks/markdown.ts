// What the Markdown parser says of a document: its headings, its code, and the words of a title.
import { LRUCache } from "lru-cache";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString as wordsOf } from "mdast-util-to-string";
import { MOST_BLOCKS, tooMuch } from "./limits.ts";
import { endsSentence, isBlank, isIdle, type Line } from "./lines.ts";

const LONGEST_TITLE = 300;
const MOST_MARKS = 24;
const STRUCTURE = /^ {0,3}(?:#{1,6}(?=\s|$)|`{3,}(?=[^`]*$)|~{3,4}(?=\w*\s*$)|={2,}(?=\s*$)|-{2,}(?=\s*$))/;
const INLINE_ONLY = {
  disable: { null: ["list", "blockQuote", "headingAtx", "thematicBreak", "codeFenced", "htmlFlow", "definition"] },
};

// Each heading is looked at several times, and parsing it is most of the work.
const parsedWords = new LRUCache<string, string>({
  max: MOST_BLOCKS,
  memoMethod: (source) => wordsOf(fromMarkdown(source, { extensions: [INLINE_ONLY] }), { includeHtml: false }).trim(),
});

export function plainText(markdown: string): string {
  const source = markdown.trim();
  const marks = source.length > LONGEST_TITLE ? 0 : (source.replace(/\\./g, "").match(/[*_`[<&]/g)?.length ?? 0);
  if (marks > 0 && marks <= MOST_MARKS) return parsedWords.memo(source);
  return source.replace(
    /\\([!-/:-@[-`{-~])|&#(\d{1,5});/g,
    (_, mark, code) => mark ?? String.fromCodePoint(Number(code)),
  );
}

// The parser is slow on nested quotes and brackets, so it is given only the marks that open and close blocks.
function skeletonOf(lines: Line[]): { at: number; text: string }[] {
  const marks = lines.map(({ text }) => STRUCTURE.exec(text)?.[0]);
  return lines.flatMap((line, at) => {
    const mark = marks[at];
    if (mark !== undefined) return [{ at, text: mark.length < line.text.trimEnd().length ? `${mark} x` : mark }];
    if (marks[at + 1] === undefined) return [];
    // Only the line above an underline can be a heading, so it is made a paragraph of its own.
    return (isBlank(line) ? [""] : ["", "x"]).map((text) => ({ at, text }));
  });
}

function headingWords(text: string): string {
  const words = text.trim().replace(/^#+/, "").trim();
  return words.slice(0, -40) + words.slice(-40).replace(/ #+$| ?\{#[\w-]+\}$/, "");
}

/** Marks headings and fenced code. A heading's underline becomes a blank line. */
export function marked(source: Line[]): Line[] {
  const lines = source.map((line) => ({ ...line }));
  const skeleton = skeletonOf(lines);
  if (skeleton.length > MOST_BLOCKS * 3) throw tooMuch("10,000 headings");
  for (const node of fromMarkdown(skeleton.map(({ text }) => text).join("\n")).children) {
    const [from = 0, to = 0] = [node.position?.start, node.position?.end].map(
      (end) => skeleton[(end?.line ?? 1) - 1]?.at,
    );
    const [first, last] = [lines[from], lines[to]] as [Line, Line];
    // A fence that is never closed must not swallow the rules after it.
    if (node.type === "code" && to > from && /^(?:`+|~+)$/.test(last.text.trim())) {
      for (const line of lines.slice(from, to + 1)) line.code = true;
    } else if (node.type === "heading" && from === to) {
      first.heading = { depth: node.depth, words: headingWords(first.text) };
    } else if (node.type === "heading" && isUnderlined(first, lines[from - 1])) {
      first.heading = { depth: node.depth, words: first.text.trim() };
      first.text = `${"#".repeat(node.depth)} ${first.text.trim()}`;
      last.text = "";
    }
  }
  let comment: Line[] | undefined;
  for (const line of lines) {
    // What is commented out starts no rule.
    if (!line.code && line.text.startsWith("<!--")) comment ??= [];
    comment?.push(line);
    if (comment && line.text.includes("-->")) {
      for (const hidden of comment) Object.assign(hidden, { code: true, heading: undefined });
      comment = undefined;
    }
    // Older Markdown needed no space after the marks.
    const tight = line.code || line.heading ? null : /^(#{2,6}(?=[^#\s])|#(?=\p{Lu}\p{Ll}))/u.exec(line.text);
    if (tight) line.heading = { depth: tight[0].length, words: headingWords(line.text) };
  }
  return lines;
}

/** Dashes under the end of a rule divide it from the next, though Markdown would make it a heading. */
function isUnderlined({ text }: Line, above: Line | undefined): boolean {
  if (!above || isIdle(above)) return text.length <= 120 && (!endsSentence(text) || text.length < 30);
  return !endsSentence(text) && text.length < 40 && endsSentence(above.text);
}
