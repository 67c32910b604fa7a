// What a sentence can bring about in any game.

import { denominationsOf } from "../../kernel/shared/amounts.ts";
import type { Schema } from "../../kernel/shared/schema.ts";
import type { Kind } from "../language/kinds.ts";
import type { Holes } from "../language/phrase.ts";
import { effect, grouped, meaningOf, type Node, type Phrase } from "../language/phrase.ts";
import { DraftingError } from "../language/tokens.ts";
import { aid } from "../writing/aids.ts";
import { binary, block, call, type Expression, fieldOf, fitted, objectOf, quoted } from "../writing/expression.ts";
import { fieldName } from "../writing/names.ts";
import type { Writer } from "../writing/writer.ts";

/** A rule's fields change only by amendment. */
export function setting(owner: string, isRule: boolean, field: string, sign: string, to: string): string {
  if (!isRule) return `${owner}.${field} ${sign} ${to};`;
  const whole = sign === "=" ? to : `${owner}.${field} ${sign.charAt(0)} (${to})`;
  return `game.do("amend", { rule: ${owner}, fields: { ${field}: ${whole} } });`;
}

/** `to` is given the code for the field. Nothing happens if its owner is not there. */
export function assignment(
  { place }: Expression,
  writer: Writer,
  to: (field: string) => string,
  sign: string = "=",
): string[] {
  if (!place) return [];
  const { owner, field } = place;
  return writer.ifThere(owner, (found) => [
    setting(found, owner.node?.kind === "rule", field, sign, to(`${found}.${field}`)),
  ]);
}

function changing(sign: string): NonNullable<Phrase["write"]> {
  return (holes, writer) => {
    const [field, to] = holes;
    return assignment(field, writer, () => fitted(to, field.schema), sign);
  };
}

export function becoming(kind: Kind): Phrase {
  const hole = kind.startsWith("list:") ? `{${kind}+}` : `{${kind}}`;
  return effect(`{${kind}=} becomes|become ${hole}`, changing("="), { group: "Changing things" });
}

export function gain(
  players: Expression,
  sign: string,
  amount: Expression,
  unit: Expression,
  writer: Writer,
  each: string,
): string[] {
  const { name, schema } = meaningOf(unit.node);
  return writer.toEach(players, each, (player) => [`${player}.${name} ${sign} ${fitted(amount, schema)};`]);
}

function gaining(sign: string): NonNullable<Phrase["write"]> {
  return ([players, amount, unit], writer, each) => gain(players, sign, amount, unit, writer, each);
}

/** Who pays what, and why they cannot. A move asks this beforehand, so that it is shown as barred. */
export function payment([payer, amount, unit]: Holes): { field: string; sum: string; reason: string } {
  const { name, schema, noun } = meaningOf(unit.node);
  const sum = fitted(amount, schema);
  const who = payer;
  const asked = denominationsOf(schema as Schema) ? amount.code : sum;
  const price = /^\d+$/.test(asked) ? asked : /game\.roll|From\(/.test(asked) ? "more" : `\${${asked}}`;
  const held = `\${${who.maybe ? binary(who, "??", { code: '"nobody"' }).code : who.code}} has \${${fieldOf(who, name, "number", schema).code}}`;
  return { field: name, sum, reason: `\`Not enough ${noun}: it takes ${price}, and ${held}.\`` };
}

const paying: NonNullable<Phrase["write"]> = (holes, writer) => {
  const { field, sum, reason } = payment(holes);
  const [payer, , , payee] = holes;
  const paid = call(aid("takePayment"), payer, quoted(field), sum, payee ?? "null");
  return block(`if (!${paid.code})`, [writer.frame.stop(reason)]);
};

function doing(act: string, input: [string, string][]): string[] {
  return [`game.do("${act}", ${objectOf(input)});`];
}

export const EFFECTS: Phrase[] = [
  ...grouped("Gaining and paying", [
    effect("{list:player+} gains|gain {number} ~in? {unit}", gaining("+="), { over: 0 }),
    effect("{list:player+} loses|lose {number} ~in? {unit}", gaining("-="), { over: 0 }),
    effect("{player} pays|pay {number} ~in? {unit}", paying, { means: { name: "pay" } }),
    effect("{player} pays|pay {number} ~in? {unit} to {player}", paying, { means: { name: "pay" } }),
    effect("{player} pays|pay {number} ~in? {unit} into|into|to {number=}", (holes, writer) => {
      const [payer, amount, unit, pot] = holes;
      if (writer.framed({}, () => [writer.value(amount.node as Node).code]).frame.rolled)
        throw new DraftingError("Name the amount first, with “let”, so that the die is thrown once.");
      const paid = paying([payer, amount, unit] as Expression[] as Holes, writer, "");
      return [...paid, ...assignment(pot, writer, () => fitted(amount, pot.schema), "+=")];
    }),
  ]),
  ...grouped("Changing things", [
    effect(["{number=} goes|go up by {number}", "{number=} is|are increased by {number}"], changing("+=")),
    effect(["{number=} goes|go down by {number}", "{number=} is|are reduced|decreased by {number}"], changing("-=")),
  ]),
  ...grouped("Saying things", [
    effect("everyone is told {text}", ([text]) => [`game.say(${text.code});`]),
    effect("{list:player+} is|are secretly told {text}", ([players, text]) => [
      `game.say(${text.code}, ${players.code});`,
    ]),
  ]),
  ...grouped("Rules and players", [
    effect(
      "{list:rule+} is|are repealed",
      ([rules], writer, each) => writer.toEach(rules, each, (rule) => doing("repeal", [["rule", rule]])),
      { over: 0 },
    ),
    effect("a rule is enacted that says {text}", ([text]) => doing("enact", [["text", text.code ?? ""]])),
    ...["number", "text"].map((kind) =>
      effect(`the value {name} in {rule} becomes {${kind}}`, ([slot, rule, to], writer) => {
        const slots = objectOf([[fieldName(slot.literal ?? ""), fitted(to, { kind: "integer" })]]);
        return writer.ifThere(rule, (found) =>
          doing("amend", [
            ["rule", found],
            ["slots", slots],
          ]),
        );
      }),
    ),
    effect(
      "{list:player+} is|are out of the game",
      ([players], writer, each) => writer.toEach(players, each, (player) => doing("leave", [["player", player]])),
      { over: 0 },
    ),
  ]),
];
