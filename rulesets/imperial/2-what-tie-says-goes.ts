import { deciding } from "../lib/imperial/deciding.ts";
import { rule } from "../lib/imperial/empire.ts";
import { offices, onlyTheEmperor } from "../lib/imperial/offices.ts";
import { tracking } from "../lib/trackers.ts";

export default rule({
  title: "What TIE Says Goes",
  text: `
    There is no appeal from anything that the Emperor decides.

    So it is the Emperor who puts the record right, and who keeps by hand any rule that the hall does not apply.
  `,

  includes: [tracking],
  // Without rule 1 there is still an Emperor, and without rule 4 the Emperor still decides.
  reserves: [offices, deciding],

  forbid: { "set-by-hand": onlyTheEmperor, "start-tracker": onlyTheEmperor },
});
