// How the rules say what a piece can do. Each adds its own to what the others answer.
import { choice, list, optional, record, row, spot, type Type, text } from "nomic-hall/rule";
import { KINDS, SIDES } from "./squares.ts";
import { anyWay } from "./ways.ts";
import { clause } from "./words.ts";

export const ply: Record<string, Type> = {
  piece: row("pieces"),
  from: spot(),
  to: spot(),
  takes: optional(row("pieces", { phrase: "victim" })),
  partner: optional(record({ piece: row("pieces"), to: spot() })),
  name: optional(text()),
};

export const movement = clause({
  questions: {
    ways: { answer: list(record({ kind: choice(KINDS), way: anyWay })) },
    "special-moves": { about: { side: choice(SIDES) }, answer: list(record(ply)) },
  },
});
