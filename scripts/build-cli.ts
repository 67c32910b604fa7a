// Bundles the command line, because Node takes longer to find and load its hundreds of modules than most commands take.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** Dependencies that are slow to load, or must share their copy with a bundled library. */
const BUNDLED = ["zod", "kysely", "yaml", "lru-cache"];
/** What is loaded from node_modules. A devDependency is always bundled, since an installed package has none. */
const EXTERNAL = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

const otherLibraries: Plugin = {
  name: "other libraries",
  setup({ onResolve }) {
    onResolve({ filter: /^[^./]/ }, ({ path, importer }) => {
      const isExternal = EXTERNAL.some((name) => `${path}/`.startsWith(`${name}/`));
      return importer.startsWith(resolve("src")) && isExternal ? { external: true } : undefined;
    });
  },
};

/** The licences of the libraries in a bundle, which must go wherever their code does. */
function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
    return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.join("\n\n")}\n`;
}

const cli = await build({
  entryPoints: { main: "./src/cli/main.ts", thread: "./src/server/thread.ts" },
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
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/cli/licenses.md", licencesOf(cli.metafile));

// A simulation's report carries its own script and styles.
await build({
  entryPoints: ["./src/web/plots/report-page.ts"],
  outdir: "dist/lab",
  bundle: true,
  minify: true,
  logLevel: "warning",
});
