import { rule } from "../lib/nomic.ts";
import { assemblyNeeding } from "../lib/talking/assembly.ts";

export default rule({
  title: "Changing the rules",
  text: `
    Any player may propose a change to the rules at any time. It is adopted by a {threshold} vote
    of those who have a vote, and voting ends as soon as the result is certain.

    Where rules conflict, the higher number prevails.
  `,

  includes: [assemblyNeeding("majority")],
});
