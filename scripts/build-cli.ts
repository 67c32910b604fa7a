// Bundles the command line, because Node takes longer to find and load its hundreds of modules than most commands take.
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";

/** The libraries that are slow to load, and those that must share their copy. Any other is loaded from node_modules. */
const BUNDLED =
  /^(zod|kysely|yaml|commander|lru-cache|@clack|better-auth|@better-auth|fastify-type-provider-zod)(\/|$)/;

const otherLibraries: Plugin = {
  name: "other libraries",
  setup({ onResolve }) {
    onResolve({ filter: /^[^./]/ }, ({ path, importer }) => {
      return importer.startsWith(resolve("src")) && !BUNDLED.test(path) ? { external: true } : undefined;
    });
  },
};

await build({
  entryPoints: ["./src/cli/main.ts"],
  // As deep as src/*/, so that paths from `import.meta.url` lead to the same places.
  outdir: "dist/cli",
  bundle: true,
  // What a command imports only when it runs stays out of the others' way.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [otherLibraries],
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  logLevel: "warning",
});

// A simulation's report carries its own script and styles.
await build({
  entryPoints: ["./src/web/plots/report-page.ts"],
  outdir: "dist/lab",
  bundle: true,
  minify: true,
  logLevel: "warning",
});
