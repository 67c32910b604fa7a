// The tables as the latest format has them. JSON is kept as text, because a hash covers its exact characters.
import type { Kysely } from "kysely";
import type { EntryKind, Part } from "../game/entry.ts";

export interface GameRow {
  id: string;
  title: string;
  ruleset: string;
  created: number;
  updated: number;
  /** The index and hash of the latest entry, so that a log cut short is noticed. */
  tip: number;
  hash: string;
  /** When the earliest timer falls due, so that a server need not open a game to find out. */
  due: number | null;
}

/** Each payload has a column of its own, so that one can be erased and leave the chain whole. */
export interface EntryRow extends Record<Part, string | null> {
  game: string;
  position: number;
  format: number;
  time: number;
  kind: EntryKind;
  seat: number | null;
  engine: string;
  rule_api: number;
  previous: string;
  hash: string;
  commitments: string;
  /** Hashes of the caller's idempotency key, and of what was asked for under it. */
  request: string | null;
  request_body: string | null;
}

/** A game's latest snapshot. It only saves time: the log alone is enough to open the game. */
export interface SnapshotRow {
  game: string;
  position: number;
  checkpoint: string;
  checksum: string;
}

export interface Tables {
  games: GameRow;
  entries: EntryRow;
  snapshots: SnapshotRow;
}

export type Database = Kysely<Tables>;
