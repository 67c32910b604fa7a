// Putting a theme's words in place of the usual ones, on the server and in the web app alike.
import { capitalised } from "../../kernel/shared/show.ts";

export interface Theme {
  name: string;
  colour: string;
  /** Each `word` is in lower case. */
  words: { word: string; becomes: string }[];
}

const glossaries = new WeakMap<Theme, { pattern: RegExp; meanings: Map<string, string> }>();

function pluralOf(noun: string): string {
  if (/[^aeiou]y$/i.test(noun)) return `${noun.slice(0, -1)}ies`;
  if (/(l|ar|ie)f$/i.test(noun) && !/chief$/i.test(noun)) return `${noun.slice(0, -1)}ves`;
  return /(s|x|z|ch|sh)$/i.test(noun) ? `${noun}es` : `${noun}s`;
}

function glossaryOf(theme: Theme): { pattern: RegExp; meanings: Map<string, string> } {
  let glossary = glossaries.get(theme);
  if (!glossary) {
    // A form that is given outright comes last, and so beats one that is worked out.
    const meanings = new Map([
      ...theme.words.map(({ word, becomes }): [string, string] =>
        /[^s]s$/.test(word) ? [`1 ${word.slice(0, -1)}`, `1 ${becomes}`] : [pluralOf(word), pluralOf(becomes)],
      ),
      ...theme.words.map(({ word, becomes }): [string, string] => [word, becomes]),
    ]);
    const words = [...meanings.keys()]
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    const edge = String.raw`[\p{L}\p{N}@{]`;
    glossary = { pattern: new RegExp(`(?<!${edge})(an? )?(${words.join("|")})(?!${edge})`, "giu"), meanings };
    glossaries.set(theme, glossary);
  }
  return glossary;
}

export function inTheme(theme: Theme | null, text: string): string {
  if (!theme?.words.length) return text;
  const { pattern, meanings } = glossaryOf(theme);
  return text.replace(pattern, (_, article: string | undefined, word: string) => {
    const meaning = meanings.get(word.toLowerCase()) ?? word;
    const lead = article ? `${article.charAt(0)}${/^(?!uni|us[eu]|eu|one)[aeiou]/i.test(meaning) ? "n" : ""} ` : "";
    return lead + (/^\p{Lu}/u.test(word) ? capitalised(meaning) : meaning);
  });
}
