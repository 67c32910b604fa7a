// The database's format is the number of these steps that it has been through. Add to the list; never edit a
// released step.
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from "kysely";
import { NomicError } from "../game/errors.ts";
import type { Database } from "./schema.ts";

export type Step = (db: Kysely<unknown>) => Promise<void>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofGame = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("games.id").onDelete("cascade");

async function createLog(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("games")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("title", "text", required)
    .addColumn("ruleset", "text", required)
    .addColumn("created", "bigint", required)
    .addColumn("updated", "bigint", required)
    .addColumn("tip", "integer", required)
    .addColumn("hash", "text", required)
    .addColumn("due", "bigint")
    .execute();
  await db.schema.createIndex("games_due").on("games").column("due").execute();

  await db.schema
    .createTable("entries")
    .addColumn("game", "text", ofGame)
    .addColumn("position", "integer", required)
    .addColumn("format", "integer", required)
    .addColumn("time", "bigint", required)
    .addColumn("kind", "text", required)
    .addColumn("seat", "integer")
    .addColumn("engine", "text", required)
    .addColumn("rule_api", "integer", required)
    .addColumn("previous", "text", required)
    .addColumn("hash", "text", required)
    .addColumn("commitments", "text", required)
    .addColumn("request", "text")
    .addColumn("request_body", "text")
    .addColumn("move", "text")
    .addColumn("notes", "text")
    .addColumn("patch", "text")
    .addColumn("secrets", "text")
    .addColumn("names", "text")
    .addPrimaryKeyConstraint("entries_place", ["game", "position"])
    .execute();
  await db.schema.createIndex("entries_request").on("entries").columns(["game", "request"]).unique().execute();

  await db.schema
    .createTable("snapshots")
    .addColumn("game", "text", (column) => ofGame(column).primaryKey())
    .addColumn("position", "integer", required)
    .addColumn("checkpoint", "text", required)
    .addColumn("checksum", "text", required)
    .execute();
}

export const STEPS: readonly Step[] = [createLog];

const FORMATS = "formats";

async function formatOf(db: Database): Promise<number> {
  if (!(await db.introspection.getTables()).some(({ name }) => name === FORMATS)) return 0;
  const formats = db.withTables<{ [FORMATS]: { name: string } }>();
  return (await formats.selectFrom(FORMATS).select("name").execute()).length;
}

/** All the missing steps, or none of them. */
export async function migrate(db: Database, steps: readonly Step[] = STEPS): Promise<void> {
  const format = await formatOf(db);
  if (format === steps.length) return;
  if (format > steps.length) {
    throw new NomicError(
      `These games are stored in format ${format}, and this Nomic Hall reads up to format ${steps.length}. Upgrade it.`,
    );
  }
  const migrations = steps.map((up, at): [string, Migration] => [String(at + 1).padStart(4, "0"), { up }]);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableName: FORMATS,
    migrationLockTableName: `${FORMATS}_lock`,
  }).migrateToLatest();
  if (error) throw error;
}
