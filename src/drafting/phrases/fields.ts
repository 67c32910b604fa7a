// The words for each field that the rules declare.
import type { Glossary } from "../../kernel/shared/protocol.ts";
import type { Schema } from "../../kernel/shared/schema.ts";
import { calledBy, type Kind, kindOf, listOf, type Thing } from "../language/kinds.ts";
import { condition, effect, meaningOf, type Phrase, phrase, type Variable, value } from "../language/phrase.ts";
import { wordsOf } from "../language/tokens.ts";
import { binary, type Expression, fieldOf, not } from "../writing/expression.ts";
import { variableName } from "../writing/names.ts";
import type { Writer } from "../writing/writer.ts";

type Column = Glossary["columns"][number];

const GAME: Expression = { code: "game.state" };

export function isWorded({ label, phrase }: Schema): boolean {
  return label !== undefined || phrase !== undefined;
}

export function unitOf({ name, schema }: Column): string {
  return wordsOf(schema.unit ?? "") || calledBy(name, schema);
}

/** "gold coins" also answers to "gold coin", and "hat" to "hats". */
function counted(unit: string): string {
  return unit.replace(/\S+$/, (last) => {
    const one = last.replace(/ies$/, last.length > 6 ? "y" : "ie").replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, "");
    return [one, last, `${one}s`, last.replace(/s$/, "")].filter(Boolean).join("~");
  });
}

function reading(column: Column, kind: Kind): (holes: Expression[], writer: Writer) => Expression {
  return ([owner = GAME], { frame }) => {
    frame.reads.add(column.table === "rules" ? "amend" : `${column.table}.${column.name}`);
    return fieldOf(owner, column.name, kind, column.schema);
  };
}

function flagPhrases(column: Column, words: string, owner: Thing | undefined): Phrase[] {
  const read = reading(column, "condition");
  const [one, several] = owner ? [`{${owner.kind}}`, `{${listOf(owner.kind)}+}`] : ["the game", "the game"];
  const setting = (template: string, to: boolean): Phrase =>
    effect(
      template,
      ([whom], writer, each) => {
        const set = (holder: string): string[] => [`${holder}.${column.name} = ${to};`];
        return whom ? writer.toEach(whom, each, set) : set(GAME.code);
      },
      { over: owner && 0 },
    );
  return [
    condition(`${one} is|are ${words}`, read),
    condition(`${one} is|are not ${words}`, (holes, writer) => not(read(holes, writer))),
    ...(column.table === "rules"
      ? []
      : [setting(`${several} becomes|become ${words}`, true), setting(`${several} stops|stop being ${words}`, false)]),
  ];
}

function changeEvent({ table, name, schema }: Column, kind: Kind, words: string, owner: Thing | undefined): Phrase {
  const ends = { ...schema, optional: true };
  const variables: Variable[] = [
    ...(owner ? [{ words: owner.noun, kind: owner.kind, name: variableName(owner.noun, []), input: "row" }] : []),
    { words: "old value", kind, name: "from", input: "from", schema: kind === "number" ? schema : ends },
    { words: "new value", kind, name: "to", input: "to", schema: kind === "number" ? schema : ends },
  ];
  const verb = /[^sui]s$/.test(words) ? "change|change|changes" : "changes|changes|change";
  const template = `${owner ? `a ${owner.noun} 's` : "the"} ${words} ${verb}`;
  return phrase("event", template, { group: "Something changes", means: { name: `${table}.${name}`, variables } });
}

/** A record's worded parts read as fields of whatever holds the record. */
function recordPhrases(column: Column, owner: Thing | undefined, glossary: Glossary): Phrase[] {
  if (column.schema.kind !== "record") return [];
  return Object.entries(column.schema.fields).flatMap(([name, schema]) => {
    const kind = kindOf(schema, glossary);
    if (!kind || kind === "condition" || !isWorded(schema)) return [];
    return value(kind, templatesFor(calledBy(name, schema), owner), (holes, writer) => ({
      ...fieldOf({ code: reading(column, "player")(holes, writer).code, maybe: true }, name, kind, schema),
      place: undefined,
    }));
  });
}

function templatesFor(words: string, owner: Thing | undefined): string[] {
  return owner ? [`{${owner.kind}<0} 's ${words}`, `the ${words} of {${owner.kind}}`] : [`the ${words}`];
}

/** Without `owner`, the field is the game's own. */
export function fieldPhrases(column: Column, owner: Thing | undefined, glossary: Glossary): Phrase[] {
  const { table, name, schema } = column;
  const kind = kindOf(schema, glossary);
  if (!kind || !isWorded(schema)) return recordPhrases(column, owner, glossary);
  const words = calledBy(name, schema);
  if (kind === "condition") return flagPhrases(column, words, owner);

  const assignable = table !== "rules";
  const unit = table === "players" && kind === "number" ? unitOf(column) : undefined;
  const templates = [...templatesFor(words, owner), ...(unit && unit !== words ? templatesFor(unit, owner) : [])];
  const means = { name, schema, table, noun: unit };
  return [
    value(kind, templates, reading(column, kind), { assignable, schema }),
    ...(assignable ? [changeEvent(column, kind, words, owner)] : []),
    ...(owner && kind === "number"
      ? [phrase(`figure:${owner.kind}`, [...new Set([words, unit ?? words])], { means })]
      : []),
    ...(unit ? [phrase("unit", counted(unit), { means })] : []),
  ];
}

const HOLDINGS = {
  "at least": ">=",
  "at most": "<=",
  "more than": ">",
  "fewer|fewer|less than": "<",
  exactly: "===",
} as const;

export const HOLDING: Phrase[] = Object.entries(HOLDINGS).map(([words, sign]) =>
  condition(
    `{player} has|have ${words} {number} ~in? {unit}`,
    ([player, amount, unit], writer) => {
      const { name, schema } = meaningOf(unit?.node);
      const held = reading({ table: "players", name, schema: schema as Schema }, "number");
      return binary(held([player as Expression], writer), sign, amount as Expression);
    },
    { group: "Players" },
  ),
);
