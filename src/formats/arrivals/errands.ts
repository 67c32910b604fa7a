// Bringing a game in runs rule code and reads large files, so a server does it on another thread.
import { inOneStep, study } from "../../store/errand.ts";
import { readRulebook } from "../rulebooks/read.ts";
import { readRuleset } from "../ruleset.ts";
import { arrivalOf } from "./arrival.ts";
import { nearestRuleset } from "./kinship.ts";
import { outlookOf } from "./outlook.ts";
import type { Plan } from "./plan.ts";

export const readingRules = study("rulebook", (_, files: Parameters<typeof readRulebook>[0]) =>
  inOneStep(() => {
    const read = readRulebook(files);
    return { ...read, procedure: nearestRuleset(read.rules) };
  }),
);

export const foreseeing = study("outlook", (_, plan: Plan, now: number) =>
  inOneStep(() => outlookOf(plan, readRuleset(plan.procedure), now)),
);

export const arriving = study("arrival", (_, plan: Plan) =>
  inOneStep(() => {
    const { constitution, founding } = arrivalOf(plan, readRuleset(plan.procedure));
    return { constitution, founding };
  }),
);
