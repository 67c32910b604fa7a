import { integer } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { coins, earn, purse } from "../lib/imperial/money.ts";

export default rule({
  title: "Clinker",
  text: "A player earns {clink} each time their own move brings two marbles into contact, however far down the chain.",

  slots: { clink: coins(1, "Pay for a contact") },

  includes: [purse],

  questions: { "contact-pay": { answer: integer(), otherwise: (_, __, { clink }) => clink } },

  after: { contact: (game, { instigator }) => instigator && earn(instigator, game.ask("contact-pay") ?? 0) },
});
