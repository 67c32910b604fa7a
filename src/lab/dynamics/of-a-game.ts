// The same record, of a game that people have played.
import { setImmediate } from "node:timers/promises";
import { entriesAfter } from "../../store/log.ts";
import type { Store } from "../../store/store.ts";
import { PROPOSALS } from "../customs.ts";
import { Chronicle, type Dynamics } from "./chronicle.ts";

const MOST_ASKINGS = 60;

export async function dynamicsOf(store: Store, id: string): Promise<Dynamics> {
  const turns = await store.read(id, ({ state }) => state.table(PROPOSALS).size);
  const chronicle = new Chronicle(Math.ceil(turns / MOST_ASKINGS) || 1);
  for await (const entry of entriesAfter(store.db, id, -1)) {
    const before = chronicle.turns;
    chronicle.follow(entry);
    if (chronicle.turns > before) await setImmediate();
  }
  // People may yet find a way on, so nothing is called a deadlock.
  const dynamics = chronicle.close(false);
  return {
    ...dynamics,
    adoptions: dynamics.adoptions.map((adopted, turn) => (chronicle.isDecided(turn) ? adopted : null)),
  };
}
