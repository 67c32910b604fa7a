// Who is asking.
import { fromNodeHeaders } from "better-auth/node";
import type { FastifyRequest } from "fastify";
import type { Accounts } from "./accounts.ts";
import { HttpError } from "./errors.ts";

export interface Caller {
  id: string;
  /** A token can play, but cannot manage its account or make more tokens. */
  by: "token" | "guest" | "account";
}

export function cookiesOf({ headers: { cookie } }: FastifyRequest): Headers {
  return fromNodeHeaders({ cookie });
}

export async function callerOf({ api }: Accounts, request: FastifyRequest): Promise<Caller | null | "bad token"> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (token !== undefined) {
    const { valid, key } = await api.verifyApiKey({ body: { key: token } });
    return valid && key ? { id: key.referenceId, by: "token" } : "bad token";
  }
  if (request.headers.cookie === undefined) return null;
  const session = await api.getSession({ headers: cookiesOf(request), query: { disableRefresh: true } });
  return (
    session && {
      id: session.user.id,
      by: "isAnonymous" in session.user && session.user.isAnonymous ? "guest" : "account",
    }
  );
}

/** A browser says where a request comes from. A program says nothing, but holds no cookies by accident. */
export function refuseOtherSites({ method, headers, host }: FastifyRequest): void {
  if (method === "GET" || method === "HEAD") return;
  const { origin, "sec-fetch-site": site } = headers;
  const isOurs = site === undefined ? origin === undefined || URL.parse(origin)?.host === host : site === "same-origin";
  if (!isOurs) throw new HttpError(403, "Another site cannot act in this hall.");
}
