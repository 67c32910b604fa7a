import { movement } from "../lib/chess/movement.ts";
import { given, otherWays, wayOf } from "../lib/chess/ways.ts";
import { rule } from "../lib/chess/words.ts";

export default rule({
  title: "The bishop",
  text: "A bishop {way}. Other ways in which it moves: {also}.",

  slots: { way: wayOf("bishop"), also: otherWays },
  includes: [movement],

  answers: { ways: (_, __, { way, also }, below) => [...below(), ...given("bishop", way, ...also)] },
});
