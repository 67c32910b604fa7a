// Every way of taking a game out. All but the archive read one viewer's projection, and nothing else.
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { charterOf } from "../../game/books.ts";
import { NomicError } from "../../game/errors.ts";
import { projectionFor } from "../../game/views/game.ts";
import { unsealedUpTo } from "../../store/seating.ts";
import type { Store } from "../../store/store.ts";
import { writeScores } from "../rulebooks/scores.ts";
import { writeRulebook } from "../rulebooks/write.ts";
import { archiveLines } from "./archive.ts";
import { rulebookOf, scoresOf } from "./books.ts";
import { EXPORTS, type ExportKind } from "./kinds.ts";
import { siteOf } from "./site.ts";

export interface Requester {
  /** Undefined for a spectator. */
  player?: string;
  /** Whoever can read the data folder can read every secret anyway. */
  isOperator?: boolean;
}

export interface Exported {
  name: string;
  type: string;
  body: Readable;
}

export class Sealed extends NomicError {}

export function exportOf(
  store: Store,
  id: string,
  kind: ExportKind,
  { player, isOperator }: Requester,
): Promise<Exported> {
  return store.read(id, async (engine) => {
    const { state, tip } = engine;
    const projection = projectionFor(engine, player);
    const stem =
      charterOf(state)
        .title.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "game";
    const as = (body: Readable | Uint8Array | string): Exported => ({
      name: `${[...stem].slice(0, 60).join("")}${EXPORTS[kind].ending}`,
      type: EXPORTS[kind].type,
      body: body instanceof Readable ? body : Readable.from([Buffer.from(body)], { objectMode: false }),
    });
    const archive = (last: number, whole: boolean): Exported =>
      as(pipeline(archiveLines(store.db, id, state, { last, whole }), createGzip(), () => {}));

    switch (kind) {
      case "scores":
        return as(writeScores(scoresOf(projection)));
      case "site": {
        const files = await siteOf(store.db, id, engine, projection);
        return as(zipSync(Object.fromEntries([...files].map(([name, text]) => [name, strToU8(text)]))));
      }
      case "archive":
        // A hidden rule's words are all through the log, so there is no leaving them out.
        if (projection.veil)
          throw new Sealed("Some of this game's rules are hidden from you, and its archive would show them.");
        return archive(tip.index, false);
      case "whole-archive": {
        const last = isOperator ? tip.index : player && (await unsealedUpTo(store.db, id, state.table("$seats").size));
        if (!last) throw new Sealed("An archive with the game's secrets needs every player to agree.");
        return archive(last, true);
      }
      default:
        return as(writeRulebook(rulebookOf(projection), kind));
    }
  });
}
