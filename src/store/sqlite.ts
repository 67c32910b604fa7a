// The embedded database: one file in the data folder.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Sqlite from "libsql";
import { LRUCache } from "lru-cache";
import type { Database } from "./schema.ts";

const FILE = "nomic.sqlite";
const WAIT_FOR_OTHER_WRITERS = 10_000;

// Kysely assumes that SQLite cannot roll a schema change back. It can, so a crash never leaves half a migration.
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

// Taking the lock at once makes a second process wait its turn, where it would otherwise fail.
class Driver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export function sqliteFile(folder: string): string {
  return join(folder, FILE);
}

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(sqliteFile(folder));
  file.exec(`pragma busy_timeout = ${WAIT_FOR_OTHER_WRITERS}`);
  // Without FULL, a commit in WAL mode returns before it is on the disk.
  file.exec("pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON");

  const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (sql) => file.prepare(sql) });
  const database = { close: () => file.close(), prepare: (sql: string) => statements.memo(sql) } as SqliteDatabase;
  return new Kysely({
    dialect: {
      createAdapter: () => new Adapter(),
      createDriver: () => new Driver({ database }),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
