// `suber-mail` with rules added. Each has code of its own, and four in five have a say in proposing or voting.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULESET } from "../script.ts";

const FIRST_NUMBER = 1_001;

const KINDS: ((n: number) => string)[] = [
  (n) => `
    text: "No proposal may use the word “taboo${n}”.",
    forbid: { "word-a-change": (_, { text }) => text.includes("taboo${n}") && "That word is taboo." },`,
  (n) => `
    text: "Whoever votes on a proposal whose number is a multiple of {every} gets a ribbon.",
    slots: { every: integer(${n + 2}) },
    tables: { players: { columns: { ribbons${n}: integer(0) } } },
    after: {
      vote(_, { actor, proposal }, { every }) {
        if (proposal.number % every === 0) actor.ribbons${n} += 1;
      },
    },`,
  (n) => `
    text: "Each adopted proposal puts {coins} coins in fund ${n}.",
    slots: { coins: integer(${n}) },
    fields: { fund${n}: integer(0) },
    after: {
      adopt(game, _, { coins }) {
        game.state.fund${n} += coins;
      },
    },`,
  (n) => `
    text: "A player with exactly {points} points must not vote against a proposal.",
    slots: { points: integer(${-10 * n - 1}) },
    forbid: {
      vote: (_, { actor, choice }, { points }) => choice === "against" && actor.score === points && "You must not.",
    },`,
  (n) => `
    text: "A player may buy a hat of size ${n} for {price} points.",
    slots: { price: integer(${n}) },
    tables: { players: { columns: { hats${n}: integer(0) } } },
    moves: {
      "buy-hat-${n}": {
        perform(_, { actor }, { price }) {
          actor.score -= price;
          actor.hats${n} += 1;
        },
      },
    },
    forbid: { "buy-hat-${n}": (_, { actor }, { price }) => actor.score < price && "You cannot afford it." },`,
];

export function writeLargeRuleset(folder: string, added: number): void {
  mkdirSync(folder);
  writeFileSync(join(folder, "ruleset.yaml"), `title: Many rules\nsummary: A long book.\nextends: ${RULESET}\n`);
  for (let n = 0; n < added; n++) {
    const source = `import { integer, rule } from "nomic-hall/rule";
export default rule({ title: "By-law ${n}", ${KINDS[n % KINDS.length]?.(n)} });`;
    writeFileSync(join(folder, `${FIRST_NUMBER + n}-by-law.ts`), source);
  }
}
