// A game in memory, kept in step with its log in the database. Other processes may be appending to the same log.
import { setImmediate } from "node:timers/promises";
import type { Action } from "../game/actions.ts";
import { Engine, type Prepared } from "../game/engine.ts";
import type { Entry } from "../game/entry.ts";
import { NomicError } from "../game/errors.ts";
import { LIMITS } from "../kernel/shared/limits.ts";
import type { Refused } from "../kernel/shared/protocol.ts";
import { refusal } from "../sandbox/run.ts";
import { liveBranches } from "./branches.ts";
import { orphanComments } from "./comments.ts";
import { postLetters } from "./letters.ts";
import { entriesAfter, lostPatch, type Request, rowOf, withPast } from "./log.ts";
import type { Database } from "./schema.ts";
import { loadSnapshot, saveSnapshot, snapshotIsDue } from "./snapshots.ts";

export const CLOSED = "This is a record of a game, which can be read but not played.";

export class NoSuchGame extends NomicError {
  constructor(id: string) {
    super(`There is no game “${id.slice(0, 60)}”.`);
  }
}

export class DamagedGame extends NomicError {
  constructor(id: string, problem: string) {
    super(`Game ${id} cannot be opened. ${problem}`);
  }
}

/** Another process appended first. Nothing was written. */
export class Overtaken extends Error {}

/** What is stored with an entry, in the same transaction. */
export interface Extras {
  request?: Request;
  /** What is left of it, if the entry receives a letter. */
  postage?: number;
  alongside?(db: Database, entry: Entry): Promise<void>;
}

export class StoredGame {
  readonly id: string;
  readonly engine: Engine;
  ahead = 0;
  isClosed = false;
  readonly #db: Database;
  readonly #onPost: () => void;
  #snapshotAt: number;

  private constructor(db: Database, id: string, engine: Engine, onPost: () => void) {
    this.#onPost = onPost;
    this.#db = db;
    this.id = id;
    this.engine = engine;
    this.#snapshotAt = engine.tip.index;
  }

  /** Call `catchUp` before using it. */
  static async open(db: Database, id: string, onPost: () => void): Promise<StoredGame> {
    return new StoredGame(db, id, new Engine(await loadSnapshot(db, id)), onPost);
  }

  async catchUp(): Promise<void> {
    const { id, engine } = this;
    const row = await this.#db
      .selectFrom("games")
      .select(["tip", "hash", "ahead", "trunk", "closed"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) throw new NoSuchGame(id);
    this.ahead = row.ahead;
    this.isClosed = row.closed !== null;
    if (row.trunk !== null) engine.world.branches = await liveBranches(this.#db, row.trunk);
    if (row.hash === engine.tip.hash) return;
    for await (const entry of entriesAfter(this.#db, id, engine.tip.index)) {
      if (entry.index > row.tip) break;
      const lost = lostPatch(entry);
      if (lost) throw new DamagedGame(id, lost);
      try {
        engine.follow(entry);
      } catch (thrown) {
        throw thrown instanceof NomicError ? new DamagedGame(id, thrown.message) : thrown;
      }
    }
    if (row.hash !== engine.tip.hash)
      throw new DamagedGame(id, `Its log should end at entry ${row.tip}, and does not.`);
  }

  /** Fires the timers that are due, in order and each as of its own deadline. */
  async advance(now: number): Promise<void> {
    for (let fired = 0; fired < LIMITS.timersAtOnce; fired++) {
      const due = this.engine.nextDue();
      if (!due || due.at > now || this.isClosed) return;
      await this.take(due.action, due.at);
      // A backlog in one game must not hold up the others.
      await setImmediate();
    }
  }

  /** The game in memory changes only once the entry is durable. */
  async take(action: Action, time: number, extras: Extras = {}): Promise<Entry | Refused> {
    const { id, engine } = this;
    if (this.isClosed) return refusal(CLOSED);
    const prepared = await withPast(this.#db, id, (past) => engine.prepare(action, { time, past }));
    if (prepared.kind === "refused") return prepared;
    await this.#append(prepared, extras);
    engine.commit(prepared);
    if (snapshotIsDue(engine, this.#snapshotAt)) {
      this.#snapshotAt = engine.tip.index;
      // The move is already safe, and must be acknowledged even if there is no room for a snapshot.
      await saveSnapshot(this.#db, id, engine).catch((problem: Error) => process.emitWarning(problem));
    }
    return prepared.entry;
  }

  async #append(prepared: Prepared, { request, postage, alongside }: Extras): Promise<void> {
    const { entry } = prepared;
    await this.#db.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable("games")
        .set({ tip: entry.index, hash: entry.hash, updated: entry.time, due: this.engine.dueAfter(prepared) })
        .where("id", "=", this.id)
        .where("hash", "=", entry.previous)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new Overtaken();
      await transaction
        .insertInto("entries")
        .values(rowOf(this.id, entry, request))
        .execute();
      await orphanComments(transaction, this.id, prepared.writes);
      if (await postLetters(transaction, this.id, entry, postage)) this.#onPost();
      await alongside?.(transaction, entry);
    });
  }
}
