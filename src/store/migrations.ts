// The database's format is the number of these steps that it has been through. Add to the list; never edit a
// released step.
import { type Kysely, type Migration, Migrator } from "kysely";
import { NomicError } from "../game/errors.ts";
import type { Database } from "./schema.ts";
import { createLog } from "./steps/1-log.ts";
import { createAccounts } from "./steps/2-accounts.ts";
import { createSeating } from "./steps/3-seating.ts";
import { createPlaygrounds } from "./steps/4-playgrounds.ts";
import { createPost } from "./steps/5-post.ts";
import { createOutbox } from "./steps/6-outbox.ts";
import { createBots } from "./steps/7-bots.ts";

export type Step = (db: Kysely<unknown>) => Promise<void>;

export const STEPS: readonly Step[] = [
  createLog,
  createAccounts,
  createSeating,
  createPlaygrounds,
  createPost,
  createOutbox,
  createBots,
];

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
