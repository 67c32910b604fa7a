// Empty places for a hall, of either kind.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { beforeEach, describe, inject } from "vitest";
import { hasPostgres, NO_POSTGRES } from "./cluster.ts";
import { folderOf } from "./games.ts";

export async function emptyDatabase(options = "") {
  const [url, name] = [inject("postgres"), `hall_${randomUUID().replaceAll("-", "")}`];
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name} ${options}`).finally(() => client.end());
  return url.replace(/postgres$/, name);
}

export const PLACES = { sqlite: async () => folderOf(), postgres: () => emptyDatabase() };

/** Where a test's hall is kept unless it says. NOMIC_DATABASE=postgres runs all of them there. */
export const usualPlace = PLACES[process.env.NOMIC_DATABASE ?? "sqlite"];

export function needsPostgres() {
  beforeEach(({ skip }) => skip(!hasPostgres, NO_POSTGRES));
}

export function onBothDatabases(define) {
  describe.each(Object.keys(PLACES))("on %s", (kind) => {
    if (kind === "postgres") needsPostgres();
    define(PLACES[kind], kind);
  });
}
