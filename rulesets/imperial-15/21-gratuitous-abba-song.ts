import { rule } from "../lib/imperial/empire.ts";
import { coins, endowing } from "../lib/imperial/money.ts";

export default rule({
  title: "Gratuitous ABBA Song",
  text: "Each player is given {money} on entering the game.",

  slots: { money: coins(5, "Starting money") },

  includes: [endowing],

  answers: { "starting-money": (_, __, { money }) => money },
});
