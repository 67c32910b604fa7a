import { constitute } from "../../formats/constitution.ts";
import { readRuleset } from "../../formats/ruleset.ts";
import { seatsOf } from "../../game/books.ts";
import { NomicError } from "../../game/errors.ts";
import { allHelpers } from "../../game/views/code.ts";
import { gameState, projectionFor } from "../../game/views/game.ts";
import { ruleDetail } from "../../game/views/rules.ts";
import type { RuleDetail } from "../../game/views/types.ts";
import { Previews } from "../../lab/previews.ts";
import { doorWith } from "../../store/doors.ts";
import { surveying } from "../../store/routine.ts";
import type { DoorRow } from "../../store/schema.ts";
import { offerSeats } from "../../store/seating.ts";
import type { Store } from "../../store/store.ts";
import type { Hall, Order } from "./hall.ts";

function named({ player, ...order }: Order): Order & { player: string } {
  if (player === undefined) throw new NomicError("Say who makes the move, with --as.");
  return { ...order, player };
}

/** Whoever can read the folder can act for any player. */
export function localHall(store: Store, folder: string): Hall {
  const previews = new Previews(store);
  return {
    flag: folder === ".nomic" ? "" : ` --data ${folder}`,
    list: () => store.list(),
    create: ({ ruleset, settings, ...founding }) => store.create(constitute(readRuleset(ruleset), settings), founding),
    // These are loaded when they are wanted, so that the other commands start quickly.
    async bringIn(plan) {
      const { constitution, founding } = (await import("../../formats/arrivals/arrival.ts")).arrivalOf(
        plan,
        readRuleset(plan.procedure),
      );
      return store.create(constitution, founding);
    },
    restore: async (archive) => (await import("../../formats/arrivals/restore.ts")).restore(store, archive),
    export: async (id, kind, player) =>
      (await import("../../formats/exports/exports.ts")).exportOf(store, id, kind, { player, isOperator: true }),
    async view(id, player) {
      return {
        ...(await store.view(id, player)),
        seats: await store.read(id, ({ state }) => seatsOf(state).map(({ name }) => name)),
      };
    },
    state: (id, player) => store.read(id, (engine) => gameState(projectionFor(engine, player))),
    rule: (id, rule, player) =>
      store.read(id, (engine) => ruleDetail(projectionFor(engine, player), rule) as RuleDetail),
    materials: (id) => store.ask(id, surveying),
    helpers: (id) => store.read(id, ({ state }) => allHelpers(state)),
    history: (id, player, count) => store.history(id, player, count),
    move: (id, order) => store.move(id, named(order)),
    preview: (id, order) => previews.of(id, order.player, named(order)),
    previewRow: (id, row, player) => previews.of(id, player, row),
    async scams(id, query) {
      const { ScamFinder } = await import("../../lab/scams/finder.ts");
      return new ScamFinder(store, { isShared: false }).of(id, query.player, query);
    },
    async link(id, players) {
      const seats = await store.read(id, (engine) =>
        players.map((player) => projectionFor(engine, player).viewer as number),
      );
      if (seats.length > 0) return offerSeats(store.db, id, [...new Set(seats)], store.clock());
      return ((await doorWith(store.db, "game", id)) as DoorRow).invitation;
    },
  };
}
