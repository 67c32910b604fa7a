import { rule } from "../lib/nomic.ts";

export default rule({
  title: "What is not forbidden",
  text: `
    If no rule forbids or regulates something, players are free to do it. The one exception
    is changing the rules, which needs the rules' permission, whether stated or implied.
  `,
});
