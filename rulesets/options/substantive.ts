import { rule } from "nomic-hall/rule";

// No code is needed: unless some rule makes more of a paradox, the hall leaves out whatever hangs on it.
export default rule({
  title: "Paradox wins nothing",
  text: `
    If a question depends on its own answer, whatever hangs on it is undone, and play goes on.
    Nobody wins by a paradox, or because play cannot go on. Only reaching a goal wins.
  `,
});
