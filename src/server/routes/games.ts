import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { constitute } from "../../formats/constitution.ts";
import { rulesets } from "../../formats/gallery.ts";
import { builtInNames, readRuleset } from "../../formats/ruleset.ts";
import { isTooDeep } from "../../game/patch.ts";
import { gameState, projectionFor } from "../../game/views/game.ts";
import { ruleDetail } from "../../game/views/rules.ts";
import { pageOfRows } from "../../game/views/tables.ts";
import { isObject, type JsonObject } from "../../kernel/shared/schema.ts";
import type { Store } from "../../store/store.ts";
import { HttpError } from "../errors.ts";
import type { Live } from "../live.ts";

const values = z.custom<JsonObject>(
  (given) => isObject(given) && !isTooDeep(given),
  "Expected an object, not nested too deeply",
);
const params = z.object({ game: z.string() });
const viewer = z.object({ as: z.string().optional() });
const limit = z.coerce.number().int().min(1).max(200).default(50);

function found<T>(thing: T | undefined, what: string): T {
  if (thing === undefined) throw new HttpError(404, `This game has no such ${what}.`);
  return thing;
}

export const gameRoutes: FastifyPluginAsyncZod<{ store: Store; live: Live }> = async (api, { store, live }) => {
  const gallery = rulesets();
  api.get("/rulesets", async () => ({ rulesets: gallery }));

  api.get("/games", async () => ({ games: await store.list() }));

  const founding = z.strictObject({
    // Never a folder: a caller must not be able to name a path on the server.
    ruleset: z.enum(builtInNames()),
    players: z.array(z.string()),
    title: z.string().optional(),
    settings: values.optional(),
    emergencyWindow: z.string().optional(),
  });
  api.post("/games", { schema: { body: founding } }, async ({ body: { ruleset, settings, ...rest } }, reply) => {
    return reply.status(201).send({ id: await store.create(constitute(readRuleset(ruleset), settings), rest) });
  });

  api.get("/games/:game", { schema: { params, querystring: viewer } }, ({ params, query }) =>
    store.view(params.game, query.as),
  );

  api.get("/games/:game/state", { schema: { params, querystring: viewer } }, ({ params, query }) =>
    store.read(params.game, (engine) => gameState(projectionFor(engine, query.as))),
  );

  api.get("/games/:game/events", { schema: { params } }, async ({ params: { game } }, reply) =>
    live.follow(game, await store.read(game, ({ tip }) => tip.index), reply),
  );

  const order = z.strictObject({ player: z.string(), move: z.string(), input: values.optional() });
  const headers = z.looseObject({ "idempotency-key": z.string().min(1).max(200).optional() });
  api.post("/games/:game/moves", { schema: { params, body: order, headers } }, async (request, reply) => {
    const result = await store.move(request.params.game, { ...request.body, key: request.headers["idempotency-key"] });
    return result.ok ? { entry: result.entry } : reply.status(422).send({ error: "refused", ...result.refusal });
  });

  const entries = viewer.extend({ limit, before: z.coerce.number().int().optional() });
  api.get("/games/:game/history", { schema: { params, querystring: entries } }, async ({ params, query }) => ({
    entries: await store.history(params.game, query.as, query.limit, query.before),
  }));

  const rule = params.extend({ rule: z.coerce.number().int() });
  api.get("/games/:game/rules/:rule", { schema: { params: rule, querystring: viewer } }, ({ params, query }) =>
    store.read(params.game, (engine) => found(ruleDetail(projectionFor(engine, query.as), params.rule), "rule")),
  );

  const table = params.extend({ table: z.string() });
  const rows = viewer.extend({ limit, before: z.string().optional() });
  api.get("/games/:game/tables/:table", { schema: { params: table, querystring: rows } }, ({ params, query }) =>
    store.read(params.game, (engine) => ({
      rows: found(pageOfRows(projectionFor(engine, query.as), params.table, query.limit, query.before), "table"),
    })),
  );
};
