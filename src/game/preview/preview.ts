// What a change would do: adopt it on a copy, play on, and say what happened.

import { counted } from "../../kernel/shared/show.ts";
import { hasSecrets } from "../books.ts";
import type { State } from "../state.ts";
import type { Steps } from "../steps.ts";
import { mentionsIn } from "../views/mentions.ts";
import { refusalOf } from "../views/moves.ts";
import type { ExampleResult, Finding, Preview } from "../views/types.ts";
import { adopt, type Subject } from "./adoption.ts";
import { Findings, outlineOf } from "./findings.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { type Trial, Troupe } from "./trial.ts";

const MOST_FINDINGS = 12;
const DAY = 86_400_000;
const NOTHING = { takesEffect: false, effects: [], besides: [], conflicts: [], warnings: [], examples: [] };

function worded(real: State, sentences: string[]): Finding[] {
  const distinct = [...new Set(sentences)];
  const shown =
    distinct.length > MOST_FINDINGS
      ? [...distinct.slice(0, MOST_FINDINGS), `And ${distinct.length - MOST_FINDINGS} more.`]
      : distinct;
  return shown.map((text) => ({ text, mentions: mentionsIn(real, text) }));
}

function account(real: State, { finished }: Trial, moves: number, time: number): string {
  const days = Math.round(time / DAY);
  return [
    `On a copy of the game, with its own dice, everyone said yes. Then ${counted(moves, "made-up move was", "made-up moves were")} played${days > 0 ? `, and ${counted(days, "day")} skipped` : ""}.`,
    !finished && "The trial was slow, and was cut short.",
    hasSecrets(real) && "The copy had no timers, and none of the secrets that you cannot see.",
    "That can miss things, and it tests only what the hall applies, not what the words mean.",
  ]
    .filter(Boolean)
    .join(" ");
}

export interface Aids {
  /** Cuts the trial short. The adoption before it is always finished. */
  isLate(): boolean;
  /** Plays the examples that these rules carry. */
  examine(state: State, rules: number[]): Steps<ExampleResult[]>;
}

export function* preview(
  real: State,
  rehearsal: Rehearsal,
  subject: Subject,
  { isLate, examine }: Aids,
): Steps<Preview> {
  const before = outlineOf(rehearsal);
  const { refusal, made } = yield* adopt(rehearsal, subject);
  const reasons = refusal ? refusalOf(real, refusal).reasons : [];
  if (!made) return { ...NOTHING, reasons, tried: "It could not be tried." };

  const findings = new Findings(rehearsal, before);
  const [{ effects, besides }, dependents] = [findings.effects(), findings.dependents()];
  const takesEffect = findings.changed.length > 0;
  const examples = yield* examine(rehearsal.engine.state, findings.changed);
  const start = { entries: rehearsal.log.length, time: rehearsal.now };
  const troupe = new Troupe(rehearsal, findings.changed);
  for (const _ of takesEffect ? troupe.perform() : []) {
    if (isLate()) break;
    yield;
  }

  const { trial } = troupe;
  const moves = rehearsal.log.slice(start.entries).filter(({ entry }) => entry.kind === "move").length;
  const warnings = [
    ...(takesEffect ? [] : ["Even with everyone saying yes, no rule changed."]),
    ...findings.troubles(),
    ...(trial.changedAgain === false
      ? ["No way was found to change the rules again, even with everyone agreeing."]
      : []),
  ];
  return {
    reasons,
    takesEffect,
    effects: worded(real, effects),
    besides: worded(real, besides),
    conflicts: worded(real, [...findings.clashes(), ...dependents]),
    warnings: worded(real, warnings),
    examples,
    tried: takesEffect
      ? account(real, trial, moves, rehearsal.now - start.time)
      : "On a copy of the game, everyone said yes in every way that the rules name.",
  };
}
