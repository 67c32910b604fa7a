// Taking in another hall's archive. All of it is checked before any of it is stored.
import { charterOf } from "../../game/books.ts";
import { Engine } from "../../game/engine.ts";
import { type Entry, withheldParts, writesOf } from "../../game/entry.ts";
import { NomicError } from "../../game/errors.ts";
import type { State } from "../../game/state.ts";
import { gameView, projectionFor } from "../../game/views/game.ts";
import { historyOf } from "../../game/views/history.ts";
import { LIMITS } from "../../kernel/shared/limits.ts";
import type { Code, Write } from "../../kernel/shared/records.ts";
import { hashOfCode } from "../../sandbox/compile.ts";
import type { Opening } from "../../store/doors.ts";
import { rowOf } from "../../store/log.ts";
import { saveSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { BadArchive, recordsIn } from "./archive-file.ts";

export interface Restored {
  id: string;
  entries: number;
  hash: string;
  /** It came without its secrets, so it can be read and not played. */
  closed: boolean;
}

// Loaded code is cached by its hash for every game in the hall, so a hash must mean here what it means everywhere.
function hasFalseCode(state: State, writes: Write[]): boolean {
  const isHeld = (hash: unknown): boolean => typeof hash === "string" && state.row("$code", hash) !== undefined;
  return writes.some(([table, key]) => {
    const row = state.row(table, key);
    if (table === "$code") {
      const code = row as unknown as Code | undefined;
      return !code || hashOfCode(code) !== key || !Object.values(code.imports).every(isHeld);
    }
    return ["$rules", "$versions", "$helpers"].includes(table) && row && row.code !== null && !isHeld(row.code);
  });
}

function follow(engine: Engine, entry: Entry): void {
  const { index, kind } = entry;
  engine.follow(entry);
  if ((kind === "create") !== (index === 0)) throw new NomicError(`Entry ${index} is out of place.`);
  if (withheldParts(entry).includes("patch")) throw new NomicError(`Entry ${index} has lost its patch.`);
  if (hasFalseCode(engine.state, writesOf(entry)))
    throw new NomicError(`Entry ${index} has code that is not what it claims to be.`);
  if (engine.state.length > LIMITS.stateLength || engine.state.table("$seats").size > LIMITS.players)
    throw new NomicError("The game is larger than a hall holds.");
  if (index > 0) historyOf(projectionFor(engine), entry);
}

async function checked(bytes: Uint8Array, now: number): Promise<{ engine: Engine; closed: boolean }> {
  const engine = new Engine();
  let closed = false;
  try {
    for await (const record of recordsIn(bytes)) {
      if (!("entry" in record)) continue;
      follow(engine, record.entry);
      closed ||= withheldParts(record.entry).includes("secrets");
    }
    const { title, ruleset } = charterOf(engine.state);
    if (engine.tip.index < 1 || ![title, ruleset].every((name) => name.trim().length <= LIMITS.titleLength))
      throw new NomicError("It holds no game.");
    gameView(engine, projectionFor(engine), now);
    return { engine, closed };
  } catch (thrown) {
    if (thrown instanceof BadArchive) throw thrown;
    // A sound chain can still hold nonsense, if someone made it by hand.
    throw new BadArchive(
      thrown instanceof NomicError ? thrown.message : "What it holds is not a game that can be shown.",
    );
  }
}

/** Its letters were delivered where it was played, and are not sent again. */
export async function restore(store: Store, bytes: Uint8Array, opening: Opening = {}): Promise<Restored> {
  const { engine, closed } = await checked(bytes, store.clock());
  const id = await store.add({ engine, entries: [] }, { ...opening, closed }, async (db, game) => {
    let number = 0;
    for await (const record of recordsIn(bytes)) {
      if ("entry" in record) await db.insertInto("entries").values(rowOf(game, record.entry)).execute();
      else
        await db
          .insertInto("comments")
          .values({ ...record.comment, game, number: ++number, request: null })
          .execute();
    }
    await saveSnapshot(db, game, engine);
  });
  return { id, entries: engine.tip.index + 1, hash: engine.tip.hash, closed };
}
