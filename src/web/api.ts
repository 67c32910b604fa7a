// The app's only way to the server.
import type { Reason } from "../game/views/types.ts";

export type Search = Record<string, string | number | undefined>;

export class ApiError extends Error {
  constructor(
    /** 0 if the hall could not be reached. */
    readonly status: number,
    message: string,
    readonly reasons: Reason[] = [],
  ) {
    super(message);
  }
}

export function withSearch(path: string, search: Search = {}): string {
  const given = Object.entries(search).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

async function call<T>(address: string, init?: RequestInit): Promise<T> {
  const unreachable = (): never => {
    throw new ApiError(0, "The hall cannot be reached. Nothing is lost: try again in a moment.");
  };
  const response = await fetch(address, init).catch(unreachable);
  const body = await response.json().catch(unreachable);
  if (!response.ok) throw new ApiError(response.status, body.message, body.reasons);
  return body as T;
}

export function get<T>(path: string, search?: Search): Promise<T> {
  return call(withSearch(`/api/v1${path}`, search));
}

export function send<T>(
  method: "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  body: object = {},
  key?: string,
): Promise<T> {
  const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
  return call(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
}

export function upload<T>(path: string, body: Blob): Promise<T> {
  return call(`/api/v1${path}`, { method: "POST", headers: { "content-type": "application/octet-stream" }, body });
}

let unanswered: { request: string; key: string } | undefined;

/** A request whose answer was lost keeps its key, so trying again cannot make it happen twice. */
export async function postOnce<T>(path: string, body: object): Promise<T> {
  const request = JSON.stringify([path, body]);
  // `crypto.randomUUID` is missing on a local network without TLS.
  if (unanswered?.request !== request)
    unanswered = { request, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const answer = await send<T>("POST", path, body, unanswered.key);
  unanswered = undefined;
  return answer;
}
