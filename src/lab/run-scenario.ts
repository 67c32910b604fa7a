// Plays a scenario through the same path as a live game.
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { constitute } from "../formats/constitution.ts";
import { readRuleset } from "../formats/ruleset.ts";
import { FileError, type Path } from "../formats/yaml-file.ts";
import type { Entry } from "../game/entry.ts";
import { NomicError, SetupError } from "../game/errors.ts";
import { found } from "../game/founding.ts";
import { MemoryGame } from "../game/memory-game.ts";
import { gameState } from "../game/views/game.ts";
import { historyOf } from "../game/views/history.ts";
import { Projection } from "../game/views/projection.ts";
import type { GameState } from "../game/views/types.ts";
import { describeMismatch, mismatches } from "./mismatch.ts";
import { readScenario, type Scenario, type Step } from "./scenario.ts";

export interface Failure {
  line?: number;
  /** Counting from 1. Absent if the scenario never started. */
  step?: number;
  message: string;
}

export interface ScenarioResult {
  file: string;
  passed: boolean;
  /** After the last step that was run. */
  state: GameState | null;
  failures: Failure[];
  log: readonly Entry[];
}

type Problem = { path?: Path; message: string };

/** Midnight UTC on Monday 1 January 2024, so that rules about dates give the same result on any day. */
const START = Date.UTC(2024, 0, 1);
const DEFAULT_SEED = "1";

export function scenarioFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((item) => {
      const inner = join(path, item.name);
      if (item.name.startsWith(".") || item.name === "node_modules") return [];
      if (item.isDirectory()) return scenarioFiles(inner);
      return /\.(ya?ml|json)$/i.test(item.name) &&
        !["ruleset.yaml", "package.json", "tsconfig.json"].includes(basename(inner))
        ? [inner]
        : [];
    });
}

class Performance {
  readonly game: MemoryGame;
  #now = START;
  /** Where the entries of the last step that did anything begin. */
  #lastStep = 1;

  constructor({ ruleset, settings, players, seed = DEFAULT_SEED }: Scenario, folder: string) {
    const { engine, entries } = found(constitute(readRuleset(ruleset, [folder, "."]), settings ?? {}), {
      players,
      seed,
      time: START,
    });
    this.game = new MemoryGame(engine, entries, () => this.#now);
  }

  get projection(): Projection {
    return new Projection(this.game.engine.state, "all");
  }

  take(step: Step): Problem[] {
    if (step.expect)
      return mismatches(step.expect, gameState(this.projection)).map((each) => ({
        path: ["expect", ...each.path],
        message: describeMismatch(each),
      }));
    if (step.said) return this.#checkSaid(step.said);
    this.#lastStep = this.game.log.length;
    if (step.wait !== undefined) return this.#wait(step.wait);
    if (!step.given) return this.#move(step);
    const result = this.game.give(step.given);
    return result.ok ? [] : [{ message: result.refusal.message }];
  }

  #wait(length: number): Problem[] {
    this.#now += length;
    this.game.advance();
    const behind = (this.game.engine.nextDue()?.at ?? Infinity) <= this.#now;
    return behind ? [{ message: "More timers fall due than one step can fire. Wait in shorter steps." }] : [];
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

export function runScenario(file: string): ScenarioResult {
  let lineOfKey: ((key: string) => number) | undefined;
  try {
    const { data, lineOf } = readScenario(file);
    lineOfKey = (key) => lineOf([key]);
    const performance = new Performance(data, dirname(file));
    let failures: Failure[] = [];
    for (const [index, step] of data.steps.entries()) {
      failures = performance
        .take(step)
        .map(({ path = [], message }) => ({ line: lineOf(["steps", index, ...path]), step: index + 1, message }));
      if (failures.length > 0) break;
    }
    return {
      file,
      passed: failures.length === 0,
      state: gameState(performance.projection),
      failures,
      log: performance.game.log,
    };
  } catch (thrown) {
    if (!(thrown instanceof NomicError)) throw thrown;
    const inThisFile = thrown instanceof FileError && thrown.file === file;
    const failure = inThisFile
      ? { line: thrown.line, message: thrown.problem }
      : { line: lineOfKey?.(thrown instanceof SetupError ? thrown.part : "ruleset"), message: thrown.message };
    return { file, passed: false, state: null, failures: [failure], log: [] };
  }
}
