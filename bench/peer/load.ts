// boardgame.io, without the checks that it makes in development.
import { createRequire } from "node:module";

process.env.NODE_ENV = "production";

// Its entry points are folders, which only `require` can load.
export const load: NodeJS.Require = createRequire(import.meta.url);
