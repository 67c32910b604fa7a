// For load balancers and monitors. These lie outside the API, and answer to any host name.
import { hash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { ENGINE } from "../game/entry.ts";
import { HttpError } from "./errors.ts";
import type { Hall } from "./hall.ts";
import { measure } from "./metrics.ts";
import { isOwnName, type ServerOptions } from "./options.ts";

export const MONITORING: readonly string[] = ["/health", "/metrics"];

const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

function mayMeasure(options: ServerOptions, { headers, socket, hostname }: FastifyRequest): boolean {
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  if (options.metricsToken)
    return timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${options.metricsToken}`));
  // A proxy on this computer would otherwise let the whole world in.
  const isRelayed = "x-forwarded-for" in headers || "forwarded" in headers;
  return !isRelayed && LOOPBACK.test(socket.remoteAddress ?? "") && isOwnName({ host: "localhost" }, hostname);
}

export function monitor(server: FastifyInstance, hall: Hall): void {
  const metrics = measure(server, hall);

  server.get("/health", async (_, reply) => {
    const isUp = await hall.store.db
      .selectFrom("games")
      .select("tip")
      .limit(1)
      .execute()
      .then(Boolean, () => false);
    return reply
      .status(isUp ? 200 : 503)
      .header("cache-control", "no-store")
      .send({ status: isUp ? "ok" : "unavailable", version: ENGINE });
  });

  server.get("/metrics", async (request, reply) => {
    if (!mayMeasure(hall.options, request))
      throw new HttpError(403, "Metrics are for this computer or, if NOMIC_METRICS_TOKEN is set, for its bearer.");
    return reply
      .type("text/plain; version=0.0.4; charset=utf-8")
      .header("cache-control", "no-store")
      .send(await metrics());
  });
}
