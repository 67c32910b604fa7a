// Where games are kept, and finding one by what a person typed.
import { existsSync } from "node:fs";
import { Option } from "commander";
import { NomicError } from "../game/errors.ts";
import { sqliteFile } from "../store/sqlite.ts";
import { Store } from "../store/store.ts";

export interface DataOptions {
  data: string;
  json?: boolean;
  as?: string;
}

export const dataOption = (): Option =>
  new Option("--data <dir>", "the folder that games are kept in").env("NOMIC_DATA").default(".nomic");
export const jsonOption = (): Option => new Option("--json", "print JSON");
export const viewerOption = (): Option => new Option("--as <player>", "show what this player sees, not a spectator");
export const GAME_ARGUMENT = ["<game>", "its id, the start of its id, or its title"] as const;

export function hasGames({ data }: DataOptions): boolean {
  return existsSync(sqliteFile(data));
}

export async function withStore<T>({ data }: DataOptions, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await Store.open(data);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

export async function findGame(store: Store, wanted: string): Promise<string> {
  const games = await store.list();
  const said = wanted.trim().toLowerCase();
  const titled = games.filter(({ id, title }) => id === said || title.toLowerCase() === said);
  const [first, second] = titled.length > 0 ? titled : games.filter(({ id }) => said !== "" && id.startsWith(said));
  if (!first) throw new NomicError(`There is no game “${wanted}”. “nomic games” lists them.`);
  if (second) throw new NomicError(`“${wanted}” could be game ${first.id} or ${second.id}. Give its id.`);
  return first.id;
}

/** Looking for a game leaves no empty database behind. */
export function withExistingStore<T>(options: DataOptions, work: (store: Store) => Promise<T>): Promise<T> {
  if (!hasGames(options)) throw new NomicError(`There are no games in ${options.data}. Name their folder with --data.`);
  return withStore(options, work);
}

export function withGame<T>(
  options: DataOptions,
  wanted: string,
  work: (store: Store, id: string) => Promise<T>,
): Promise<T> {
  return withExistingStore(options, async (store) => work(store, await findGame(store, wanted)));
}
