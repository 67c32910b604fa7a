// Someone who calls a hall's API, with a cookie jar of their own.
import { expect } from "vitest";

/** `standing` headers go with every request. */
export function visitorTo(url, standing = {}, jar = new Map()) {
  const headers = () => ({
    ...(jar.size > 0 && { cookie: [...jar].map((pair) => pair.join("=")).join("; ") }),
    ...standing,
  });
  const call = async (method, path, body = undefined, extra = {}) => {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...headers(), ...(body && { "content-type": "application/json" }), ...extra },
      redirect: "manual",
      body: typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) jar.set(...cookie.split(";")[0].split("="));
    const type = response.headers.get("content-type") ?? "";
    if (type.includes("event-stream")) {
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      return { status: response.status, next: async () => (await reader.read()).value, close: () => reader.cancel() };
    }
    const answer = type.includes("json") ? await response.json() : Buffer.from(await response.arrayBuffer());
    return { status: response.status, body: answer, headers: response.headers };
  };
  const must = async (...request) => {
    const { status, body } = await call(...request);
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  };
  /** The same person, at another server. */
  const at = (other) => visitorTo(other, standing, jar);
  return { call, must, jar, at, get: (path) => must("GET", path), post: (path, body = {}) => must("POST", path, body) };
}
