// Plays a scenario's steps through the same path as a live game.
import type { Path } from "../formats/yaml-file.ts";
import { type Constitution, found } from "../game/founding.ts";
import { MemoryGame } from "../game/memory-game.ts";
import type { Steps } from "../game/steps.ts";
import { gameState } from "../game/views/game.ts";
import { historyOf } from "../game/views/history.ts";
import { Projection } from "../game/views/projection.ts";
import { LIMITS } from "../kernel/shared/limits.ts";
import { describeMismatch, mismatches } from "./mismatch.ts";
import type { Scenario, Step } from "./scenario.ts";

type Problem = { path?: Path; message: string };

/** Midnight UTC on Monday 1 January 2024, so that rules about dates give the same result on any day. */
const START = Date.UTC(2024, 0, 1);
const DEFAULT_SEED = "1";

export class Performance {
  readonly game: MemoryGame;
  #now = START;
  /** Where the entries of the last step that did anything begin. */
  #lastStep = 1;

  constructor(constitution: Constitution, { players, seed = DEFAULT_SEED }: Pick<Scenario, "players" | "seed">) {
    const { engine, entries } = found(constitution, { players, seed, time: START });
    this.game = new MemoryGame(engine, entries, () => this.#now);
  }

  get projection(): Projection {
    return new Projection(this.game.engine.state, "all");
  }

  /** Stops at the first step that fails, and gives its index and what was wrong. */
  *play(steps: readonly Step[]): Steps<{ index: number; problems: Problem[] } | undefined> {
    for (const [index, step] of steps.entries()) {
      const problems = yield* this.#take(step);
      if (problems.length > 0) return { index, problems };
      yield;
    }
    return undefined;
  }

  *#take(step: Step): Steps<Problem[]> {
    if (step.expect)
      return mismatches(step.expect, gameState(this.projection)).map((each) => ({
        path: ["expect", ...each.path],
        message: describeMismatch(each),
      }));
    if (step.said) return this.#checkSaid(step.said);
    this.#lastStep = this.game.log.length;
    if (step.wait !== undefined) return yield* this.#wait(step.wait);
    if (!step.given) return this.#move(step);
    const result = this.game.give(step.given);
    return result.ok ? [] : [{ message: result.refusal.message }];
  }

  *#wait(length: number): Steps<Problem[]> {
    this.#now += length;
    for (let fired = 0; this.game.advanceBy(1) > 0; fired++) {
      if (fired >= LIMITS.timersAtOnce)
        return [{ message: "More timers fall due than one step can fire. Wait in shorter steps." }];
      yield;
    }
    return [];
  }

  #move({ as: player = "", do: move = "", with: input, refused = false, because }: Step): Problem[] {
    const result = this.game.move(player, move, input ?? {});
    const subject = `${player}'s move “${move}”`;
    if (result.ok)
      return refused === false ? [] : [{ message: `${subject} should have been refused, but was allowed.` }];
    const { reasons, message } = result.refusal;
    if (refused === false) return [{ message: `${subject} was refused.\n${message}` }];
    const uncited =
      refused === true ? [] : [refused].flat().filter((number) => !reasons.some(({ rule }) => rule?.number === number));
    if (uncited.length > 0)
      return [{ message: `${subject} was refused, but not by rule ${uncited.join(" or ")}.\n${message}` }];
    return because === undefined || message.includes(because)
      ? []
      : [{ message: `${subject} was refused, but not because “${because}”.\n${message}` }];
  }

  #checkSaid(wanted: string[]): Problem[] {
    const { projection } = this;
    const lines = this.game.log.slice(this.#lastStep).flatMap((entry) => historyOf(projection, entry).lines);
    const said = lines.map(({ text, rule }) => (rule ? `${text} (rule ${rule.number})` : text));
    return wanted
      .filter((text) => !said.some((line) => line.includes(text)))
      .map((text) => ({
        message: `Expected the history to say “${text}”, but the step before said:\n${said.join("\n") || "nothing"}`,
      }));
  }
}
