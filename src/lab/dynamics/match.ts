// One game between bots, in memory and in its own time.
import { constitute } from "../../formats/constitution.ts";
import { readRuleset } from "../../formats/ruleset.ts";
import { nameAt } from "../../game/books.ts";
import { type Entry, partOf } from "../../game/entry.ts";
import { type Constitution, found } from "../../game/founding.ts";
import type { MemoryGame } from "../../game/memory-game.ts";
import { MemoryHall } from "../../game/memory-hall.ts";
import { projectionFor } from "../../game/views/game.ts";
import { askTheRules } from "../../game/views/moves.ts";
import { cite } from "../../game/views/rules.ts";
import type { JsonObject } from "../../kernel/shared/schema.ts";
import { Chance } from "../bots/chance.ts";
import { botName, type Strategy } from "../bots/names.ts";
import { botFrom, moveFor } from "../bots/play.ts";
import type { Bot } from "../bots/seat.ts";
import { playing, winnersIn } from "../customs.ts";
import { Chronicle, type Dynamics } from "./chronicle.ts";

export interface MatchOptions {
  /** A built-in name, or the path of a folder of rule files. */
  ruleset: string;
  settings?: JsonObject;
  /** One for each seat: a built-in strategy's name, or a bot of your own. */
  bots: readonly (Strategy | Bot)[];
  /** Play stops once so many proposals have been made and decided. */
  turns: number;
  seed: string | number;
}

export interface GameRecord extends Dynamics {
  seed: string;
  players: { name: string; strategy: string }[];
  winners: string[];
  moves: number;
  /** What went wrong in the rules' code. */
  faults: string[];
}

const START = Date.UTC(2000, 0, 1);
const A_MOVE = 600_000;
/** How often a player who is not awaited is offered a move all the same. */
const FREE_MOVES = 0.05;
/** For each player: so many moves and skips with no proposal, and the game is taken to be stuck. */
const PATIENCE = 25;

export class Match {
  readonly #options: MatchOptions;
  readonly #hall: MemoryHall;
  readonly #chance: Chance;
  readonly #bots: Map<string, Bot>;
  game: MemoryGame;
  #now = START;

  constructor(constitution: Constitution, options: MatchOptions) {
    this.#options = options;
    this.#chance = new Chance(`${options.seed} order`);
    this.#bots = new Map(options.bots.map((bot, at) => [botName(at), botFrom(bot)]));
    const title = `${constitution.title}, simulation ${options.seed}`.slice(0, 200);
    const { engine, entries } = found(constitution, {
      players: [...this.#bots.keys()],
      title,
      time: START,
      seed: options.seed,
    });
    this.#hall = new MemoryHall(() => this.#now);
    this.game = this.#hall.add("game", engine, entries);
  }

  /** Makes one move or lets time pass. False if neither can be done. Unless `opens`, nobody starts anything new. */
  step(opens: boolean = true): boolean {
    const { game } = this;
    const { engine } = game;
    this.#now += A_MOVE;
    game.advance();
    const { waiting } = askTheRules(engine, projectionFor(engine), this.#now, []);
    const awaited = this.#chance.shuffled([...new Set(waiting.flatMap(({ players }) => players))]);
    const others = this.#chance
      .shuffled(playing(engine.state).map((seat) => nameAt(engine.state, seat)))
      .filter((name) => !awaited.includes(name));
    const order =
      opens && this.#chance.happens(FREE_MOVES)
        ? [...others.slice(0, 1), ...awaited, ...others]
        : [...awaited, ...others];
    const occasion = { now: this.#now, seed: String(this.#options.seed), waiting };
    const moves = (name: string): boolean => moveFor(game, name, this.#bots.get(name) as Bot, occasion)?.ok === true;

    const due = engine.nextDue();
    // With nobody awaited, a vote may be waiting for its clock.
    const waits = due !== null && awaited.length === 0 && (!opens || this.#chance.happens(0.5));
    const moved = !waits && order.some(moves);
    if (!moved && due) this.#now = Math.max(this.#now, due.at - A_MOVE);
    this.#hall.deliver();
    return moved || due !== null;
  }

  /** A game that splits is followed into one of its branches. */
  followBranch(): void {
    const live = this.#hall.live();
    if (!live.includes(this.game)) this.game = this.#chance.among(live) ?? this.game;
  }
}

export function faultsIn({ log, engine }: MemoryGame): string[] {
  return log.flatMap((entry) =>
    (partOf(entry, "move")?.faults ?? []).flatMap(({ site: [id, version], cause, message }) =>
      cause === "undone" || cause === "paradox"
        ? []
        : [`Entry ${entry.index}, rule ${cite(engine.state, [id, version]).number}: ${message}`],
    ),
  );
}

export function playMatch(
  options: MatchOptions,
  constitution: Constitution = constitute(readRuleset(options.ruleset), options.settings),
): { record: GameRecord; log: readonly Entry[] } {
  const match = new Match(constitution, options);
  const chronicle = new Chronicle();
  const catchUp = (): void => {
    for (const entry of match.game.log.slice(chronicle.entries)) chronicle.follow(entry);
  };
  catchUp();
  let idle = 0;
  const isOver = (): boolean =>
    winnersIn(match.game.engine.state).length > 0 ||
    (chronicle.turns >= options.turns && chronicle.isDecided(options.turns));
  while (!isOver() && idle < PATIENCE * options.bots.length) {
    const before = Math.min(chronicle.turns, options.turns);
    idle = match.step(chronicle.turns < options.turns) ? idle + 1 : Infinity;
    match.followBranch();
    catchUp();
    if (Math.min(chronicle.turns, options.turns) > before) idle = 0;
  }
  const { engine, log } = match.game;
  const record = {
    seed: String(options.seed),
    players: options.bots.map((bot, at) => ({
      name: botName(at),
      strategy: typeof bot === "string" ? bot : bot.name || "custom",
    })),
    winners: winnersIn(engine.state).map((seat) => nameAt(engine.state, seat)),
    moves: log.filter(({ kind }) => kind === "move").length,
    faults: faultsIn(match.game),
    ...chronicle.close(!isOver()),
  };
  return { record, log };
}
