// Memory images with a game's rules loaded. An image depends only on what is in it, never on the moves that came
// before, so a game behaves the same whether or not its image was cached.
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LIMITS } from "../kernel/shared/limits.ts";
import type { Request, Setting } from "../kernel/shared/protocol.ts";
import type { Head } from "../kernel/shared/records.ts";
import type { Host, Image } from "./machine.ts";
import { machines } from "./machines.ts";
import { stock } from "./stock.ts";

type Loadable = Pick<Head, "code"> & Partial<Pick<Head, "suspended">>;

const CACHE_BYTES = 128 * 2 ** 20;
// Half the memory is kept for moves.
const ALLOWANCE = { fuel: LIMITS.fuelPerMove * 10, memory: LIMITS.memory / 4 };

const sizeCalculation = ({ statics, heap }: Image): number => statics.length + heap.length;
// Apart, because settings turn over with every change of rule and would push out the code, which is slow to load.
const withCode = new LRUCache<string, Image>({ maxSize: CACHE_BYTES / 2, sizeCalculation });
const withSetting = new LRUCache<string, Image>({ maxSize: CACHE_BYTES, sizeCalculation });
const keys = new WeakMap<Setting, string>();

function layer(
  cache: LRUCache<string, Image>,
  key: string,
  under: () => Image | undefined,
  request: Request,
  host: Host,
): Image | undefined {
  let image = cache.get(key);
  if (!image) {
    const { moves } = machines();
    const base = under();
    if (!base || moves.send(base, request, host, ALLOWANCE).kind !== "done") return undefined;
    image = moves.capture();
    cache.set(key, image);
  }
  return image;
}

export function keyOf(setting: Setting): string {
  let key = keys.get(setting);
  if (key === undefined) {
    key = hash("sha256", JSON.stringify(setting));
    keys.set(setting, key);
  }
  return key;
}

function loading(code: string[], under: () => Image | undefined, key: string, host: Host): Image | undefined {
  return layer(withCode, hash("sha256", key), under, { task: { kind: "preload", code } }, host);
}

/** Undefined if the rules together are too much to load. */
export function codeImageOf(rules: readonly Loadable[], host: Host): Image | undefined {
  const code = [...new Set(rules.flatMap((rule) => (rule.code === null || rule.suspended ? [] : [rule.code])))].sort();
  // The built-in rules have a layer of their own, so that adopting a player's code does not load them all again.
  const builtIn = code.filter((each) => each in stock().descriptions);
  const added = code.filter((each) => !builtIn.includes(each));
  const base = (): Image | undefined => loading(builtIn, () => machines().blank, builtIn.join(), host);
  return added.length === 0 ? base() : loading(added, base, code.join(), host);
}

/** A game that is about to start has its `first` rules loaded already, since many games start with the same ones. */
export function imageOf(setting: Setting, host: Host, first?: readonly Loadable[]): Image | undefined {
  const under = (): Image | undefined => codeImageOf(first ?? (setting.bare ? [] : setting.rules), host);
  const key = `${keyOf(setting)}${first?.map(({ code }) => code) ?? ""}`;
  return layer(withSetting, key, under, { task: { kind: "open", setting } }, host);
}
