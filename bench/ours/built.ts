// What is measured is the build that users run. The source gives only its types, which need no build to check.
export const DIST: URL = new URL("../../dist/", import.meta.url);

export const library: typeof import("../../src/index.ts") = await import(new URL("index.js", DIST).href);
