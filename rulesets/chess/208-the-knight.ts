import { movement } from "../lib/chess/movement.ts";
import { given, otherWays, wayOf } from "../lib/chess/ways.ts";
import { rule } from "../lib/chess/words.ts";

export default rule({
  title: "The knight",
  text: "A knight {way}. Other ways in which it moves: {also}.",

  slots: { way: wayOf("knight"), also: otherWays },
  includes: [movement],

  answers: { ways: (_, __, { way, also }, below) => [...below(), ...given("knight", way, ...also)] },
});
