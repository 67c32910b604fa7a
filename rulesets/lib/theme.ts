// The game's name for itself, its colour, and its own words for things.
import { choice, clause, list, optional, record, text } from "nomic-hall/rule";

export const HUES = ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "grey"] as const;

export interface Theme {
  name?: string;
  colour?: (typeof HUES)[number];
  words: readonly { word: string; becomes: string }[];
}

export const glossary = list(
  record(
    {
      word: text({ label: "The usual word", max: 40, suggestions: ["player", "points", "proposal"] }),
      becomes: text({ label: "What it becomes", max: 40 }),
    },
    { label: "Word" },
  ),
  { label: "Words of its own" },
);

export const theming = clause({
  fields: {
    theme: optional(
      record({ name: optional(text({ max: 80 })), colour: optional(choice(HUES)), words: glossary }, { theme: true }),
    ),
  },
});
