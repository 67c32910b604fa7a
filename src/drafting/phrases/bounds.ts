import type { Schema } from "../../kernel/shared/schema.ts";
import type { Thing } from "../language/kinds.ts";
import { meaningOf, type Node, type Phrase } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";
import { binary, fitted } from "../writing/expression.ts";
import type { Writer } from "../writing/writer.ts";
import { opening } from "./openings.ts";

/** Whatever would take the field past its bound takes it to the bound instead. */
function bounding(matter: string, target: string, schema: Schema | undefined, sign: "<" | ">", writer: Writer): void {
  const node = writer.line.node?.holes.at(-1) as Node;
  const {
    body: [bound = ""],
  } = writer.framed({ mayAct: false }, () => [fitted(writer.value(node), schema)]);
  const test = writer.handler({}, () => [binary({ code: "to" }, sign, { code: bound, binding: 11 }).code]);
  const work = { inputs: target.startsWith("row.") ? ["row"] : [], body: [`${target} = ${bound};`] };
  writer.file.replace(matter, { ...test, inputs: ["to"] }, work);
}

const BOUNDS = [
  ["below", "<"],
  ["above", ">"],
] as const;

export function boundPhrases({ kind, noun, table }: Thing): Phrase[] {
  return BOUNDS.map(([side, sign]) =>
    opening(
      `a ${noun} 's {figure:${kind}} never goes|go ${side} {number}`,
      ([field], writer) => {
        const { name, schema } = meaningOf(field.node);
        bounding(`${table}.${name}`, `row.${name}`, schema, sign, writer);
      },
      { group: "Limits" },
    ),
  );
}

export const GAME_BOUNDS: Phrase[] = BOUNDS.map(([side, sign]) =>
  opening(
    `{number=} never goes|go ${side} {number}`,
    ([field], writer) => {
      const { place, schema } = field;
      if (place?.owner.code !== "game.state")
        throw new DraftingError("Only one of the game's own numbers can go here.");
      bounding(`game.${place.field}`, `game.state.${place.field}`, schema, sign, writer);
    },
    { group: "Limits" },
  ),
);
