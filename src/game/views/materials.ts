// What the rules declare, read from their declarations without running any of their handlers.
import type { Materials } from "../../drafting/draft.ts";
import type { Concern, Glossary } from "../../kernel/shared/protocol.ts";
import { run } from "../../sandbox/run.ts";
import { clausesOf } from "../books.ts";
import type { Engine } from "../engine.ts";
import { veilFor } from "../veil.ts";

const NOTHING = { concerns: [], glossary: { players: [], tables: [], columns: [], acts: [], questions: [] } };

export function surveyOf({ state, world, tip }: Engine): { concerns: Concern[]; glossary: Glossary } {
  const result = run(veilFor(state, null)?.world ?? world, {
    task: { kind: "survey" },
    seat: null,
    now: tip.time,
    roll: () => 1,
  });
  return result.kind === "surveyed" ? result : NOTHING;
}

export function materialsOf(engine: Engine): Materials {
  return { glossary: surveyOf(engine).glossary, clauses: clausesOf(engine.state) };
}
