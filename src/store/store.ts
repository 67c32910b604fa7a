// Every game in one database. Work on one game happens in order; a move is acknowledged only once it is durable.
import { hash } from "node:crypto";
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Verification } from "../game/audit.ts";
import { charterOf } from "../game/books.ts";
import type { Engine } from "../game/engine.ts";
import { NomicError } from "../game/errors.ts";
import { type Constitution, type Founded, type Founding, found } from "../game/founding.ts";
import type { MoveResult } from "../game/memory-game.ts";
import { isTooDeep } from "../game/patch.ts";
import { gameView, projectionFor } from "../game/views/game.ts";
import { historyOf } from "../game/views/history.ts";
import { refusalOf } from "../game/views/moves.ts";
import type { GameView, HistoryEntry } from "../game/views/types.ts";
import { refusal } from "../sandbox/run.ts";
import { type Opening, openDoor } from "./doors.ts";
import { postLetters } from "./letters.ts";
import { type GameSummary, summaries } from "./listings.ts";
import { entriesBefore, entryOf, entryRequested, type Request, rowOf } from "./log.ts";
import { migrate } from "./migrations.ts";
import { PostOffice } from "./post-office.ts";
import type { Database } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { CLOSED, type Extras, Overtaken, StoredGame } from "./stored-game.ts";
import { freshToken } from "./tokens.ts";
import { verifyGame } from "./verify.ts";

export interface MoveOrder {
  player: string;
  move: string;
  input?: unknown;
  /** A move sent again with the same key is made once, and gives the same answer. */
  key?: string;
  /** Throws if the move must not be made. Nothing else happens in the game between this and the move. */
  permit?(engine: Engine): void | Promise<void>;
  alongside?: Extras["alongside"];
}

export class KeyReused extends NomicError {}

const CHARACTERS_IN_MEMORY = 256 * 2 ** 20;

function requestOf({ player, move, input, key }: MoveOrder): Request | undefined {
  if (key === undefined) return undefined;
  const body = JSON.stringify([key, player, move, isTooDeep(input) ? null : input]);
  // The key salts the second hash, so that a secret ballot cannot be guessed from it.
  return { request: hash("sha256", key), request_body: hash("sha256", body) };
}

export class Store {
  readonly db: Database;
  readonly clock: () => number;
  /** Emits "change" with a game's id, whenever this process sees the game move on. */
  readonly events = new EventEmitter<{ change: [game: string] }>();
  readonly #open = new LRUCache<string, StoredGame>({ max: 500, maxSize: CHARACTERS_IN_MEMORY });
  readonly #queues = new Map<string, Promise<unknown>>();

  readonly #post: PostOffice;
  #hasPost = false;

  private constructor(db: Database, clock: () => number) {
    this.#post = new PostOffice(db, (id, work) => this.#inTurn(id, work));
    this.db = db;
    this.clock = clock;
  }

  static async open(folder: string, clock: () => number = Date.now): Promise<Store> {
    let db: Database | undefined;
    try {
      db = openSqlite(folder);
      await migrate(db);
      return new Store(db, clock);
    } catch (thrown) {
      await db?.destroy();
      throw new NomicError(`The games in ${folder} cannot be opened. ${(thrown as Error).message}`, { cause: thrown });
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#queues.values());
    if (this.#hasPost) await this.deliver();
    await this.#post.idle();
    await this.db.destroy();
  }

  async create(
    constitution: Constitution,
    founding: Omit<Founding, "time" | "seed">,
    opening: Opening = {},
  ): Promise<string> {
    return this.add(found(constitution, { ...founding, time: this.clock() }), opening);
  }

  /** `alongside` stores more in the same transaction. */
  async add(
    { engine, entries }: Founded,
    opening: Opening,
    alongside?: (db: Database, id: string) => Promise<void>,
  ): Promise<string> {
    const time = this.clock();
    const id = freshToken();
    const { title, ruleset } = charterOf(engine.state);
    const due = opening.closed ? null : (engine.nextDue()?.at ?? null);
    const end = { tip: engine.tip.index, hash: engine.tip.hash, due, closed: opening.closed ? time : null };
    await this.db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto("games")
        .values({ id, title, ruleset, created: time, updated: time, ahead: 0, trunk: null, retired: null, ...end })
        .execute();
      for (const entry of entries) await transaction.insertInto("entries").values(rowOf(id, entry)).execute();
      await openDoor(transaction, id, engine.state.table("$seats").size, opening);
      await alongside?.(transaction, id);
      for (const entry of opening.closed ? [] : entries)
        if (await postLetters(transaction, id, entry)) this.#hasPost = true;
    });
    return id;
  }

  /** Every game, the most recently played first. */
  list(): Promise<GameSummary[]> {
    return summaries(this.db).execute();
  }

  /** Any letters that it sends are delivered before it returns. */
  async move(id: string, order: MoveOrder): Promise<MoveResult> {
    const result = await this.#move(id, order);
    // The move is already safe, and its letters will keep.
    if (this.#hasPost) await this.deliver().catch((problem: Error) => process.emitWarning(problem));
    return result;
  }

  deliver(): Promise<void> {
    this.#hasPost = false;
    return this.#post.deliver();
  }

  #move(id: string, order: MoveOrder): Promise<MoveResult> {
    const { player, move, input = {}, permit, alongside } = order;
    const request = requestOf(order);
    return this.#inTurn(id, async (game, now) => {
      const { engine } = game;
      const earlier = request && (await entryRequested(this.db, id, request.request));
      if (earlier && earlier.request_body !== request?.request_body) {
        throw new KeyReused("That idempotency key has already been used for a different move.");
      }
      if (game.isClosed) return { ok: false, refusal: refusalOf(engine.state, refusal(CLOSED)) };
      if (!earlier) await permit?.(engine);
      const intended = earlier ? entryOf(earlier) : engine.intend(player, move, input, now);
      const taken =
        intended.kind === "refused" || "hash" in intended
          ? intended
          : await game.take(intended, intended.time, { request, alongside });
      if (taken.kind === "refused") return { ok: false, refusal: refusalOf(engine.state, taken) };
      return { ok: true, entry: historyOf(projectionFor(engine, player), taken) };
    });
  }

  /** `look` sees the game as it stands now, with every timer that is due fired. */
  read<T>(id: string, look: (engine: Engine, now: number, isClosed: boolean) => T | Promise<T>): Promise<T> {
    return this.#inTurn(id, async ({ engine, isClosed }, now) => look(engine, now, isClosed));
  }

  view(id: string, player?: string): Promise<GameView> {
    return this.read(id, (engine, now, isClosed) => {
      const view = gameView(engine, projectionFor(engine, player), now);
      return isClosed ? { ...view, moves: [], waiting: [] } : view;
    });
  }

  /** Newest first. */
  history(id: string, player: string | undefined, limit: number, before: number = Infinity): Promise<HistoryEntry[]> {
    return this.read(id, async (engine) => {
      const projection = projectionFor(engine, player);
      const entries = await entriesBefore(this.db, id, Math.min(before, engine.tip.index + 1), limit);
      return entries.map((entry) => historyOf(projection, entry));
    });
  }

  /** The games with a timer that is due. Reading one fires its timers. */
  async due(): Promise<string[]> {
    const games = await this.db
      .selectFrom("games")
      .select("id")
      .where("due", "<=", this.clock())
      .orderBy("due")
      .execute();
    return games.map(({ id }) => id);
  }

  verify(id: string, rerun: boolean): Promise<Verification> {
    return verifyGame(this.db, id, rerun);
  }

  #inTurn<T>(id: string, work: (game: StoredGame, now: number) => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(() => this.#upToDate(id, work));
    const forget = (): boolean => this.#queues.get(id) === settled && this.#queues.delete(id);
    const settled: Promise<unknown> = result.then(forget, forget);
    this.#queues.set(id, settled);
    return result;
  }

  async #upToDate<T>(id: string, work: (game: StoredGame, now: number) => Promise<T>): Promise<T> {
    const onPost = (): void => {
      this.#hasPost = true;
    };
    const game = this.#open.get(id) ?? (await StoredGame.open(this.db, id, onPost));
    const seen = game.engine.tip.index;
    for (;;) {
      try {
        await game.catchUp();
        this.#open.set(id, game, { size: game.engine.state.length });
        const now = this.clock() + game.ahead;
        await game.advance(now);
        const result = await work(game, now);
        if (game.engine.tip.index > seen) this.events.emit("change", id);
        return result;
      } catch (thrown) {
        if (!(thrown instanceof Overtaken)) throw thrown;
      }
    }
  }
}
