import { movement } from "../lib/chess/movement.ts";
import { given, otherWays, wayOf } from "../lib/chess/ways.ts";
import { rule } from "../lib/chess/words.ts";

export default rule({
  title: "The queen",
  text: "A queen {way}. Other ways in which it moves: {also}.",

  slots: { way: wayOf("queen"), also: otherWays },
  includes: [movement],

  answers: { ways: (_, __, { way, also }, below) => [...below(), ...given("queen", way, ...also)] },
});
