import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import serveFiles from "@fastify/static";
import Fastify, { type FastifyInstance } from "fastify";
import { validatorCompiler } from "fastify-type-provider-zod";
import type { Store } from "../store/store.ts";
import { HttpError, sendError } from "./errors.ts";
import { Live } from "./live.ts";
import { gameRoutes } from "./routes/games.ts";
import { keepTime } from "./timers.ts";

// The same path serves from src/ and from dist/.
const WEB_APP = fileURLToPath(new URL("../../dist/web/", import.meta.url));
const LOOPBACK: readonly string[] = ["localhost", "127.0.0.1", "[::1]"];
const SELF = ["'self'"];
const NONE = ["'none'"];

export async function buildServer(store: Store): Promise<FastifyInstance> {
  const server = Fastify({
    logger: { level: "error", stream: process.stderr },
    bodyLimit: 2 ** 20,
    forceCloseConnections: "idle",
  });
  server.setValidatorCompiler(validatorCompiler);
  server.setErrorHandler(sendError);
  // Only JSON is read, and another site's page cannot send that without asking first.
  server.removeContentTypeParser("text/plain");

  const directives = { defaultSrc: SELF, baseUri: NONE, objectSrc: NONE, frameAncestors: NONE, formAction: SELF };
  await server.register(helmet, { hsts: false, contentSecurityPolicy: { useDefaults: false, directives } });
  server.addHook("onRequest", async (request, reply) => {
    // Another site can point its own name at this address.
    if (!LOOPBACK.includes(request.hostname)) throw new HttpError(403, "This hall answers only on this computer.");
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
  });

  keepTime(server, store);
  await server.register(gameRoutes, { prefix: "/api/v1", store, live: new Live(server, store) });
  await server.register(serveFiles, { root: WEB_APP });
  server.setNotFoundHandler((request, reply) => {
    const isPage = request.method === "GET" && !/^\/(api|assets)\//.test(request.url);
    if (isPage) return reply.sendFile("index.html");
    throw new HttpError(404, "There is nothing at that address.");
  });
  return server;
}
