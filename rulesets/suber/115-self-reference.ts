import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Self-reference is allowed",
  text: `
    The rules about changing rules are as open to change as any others, even by a change that
    takes away the authority under which it was made. Nothing is illegal merely because a rule
    speaks of itself or applies to itself.
  `,
});
