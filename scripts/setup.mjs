// Installs and builds whatever is missing or out of date. Plain JavaScript, because it runs before anything is installed.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

async function run(command) {
  // Standard output is kept for whatever runs next, which may print JSON.
  const [status] = await once(spawn(command, { shell: true, stdio: ["ignore", 2, 2] }), "exit");
  if (status !== 0) process.exit(status ?? 1);
}

function fingerprint(paths) {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory() ? readdirSync(path, { recursive: true }).map((name) => join(path, name)) : [path],
  );
  const hash = createHash("sha256");
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

async function whenChanged(inputs, stamp, work) {
  const now = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  await work();
  writeFileSync(stamp, now);
}

await whenChanged(["package-lock.json"], "node_modules/.installed", async () => {
  // As `prepare`, this runs at the end of an install, unless it is `npm pack` on a fresh clone.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite")) return;
  console.error("Installing dependencies…");
  await run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --dry-run=false");
});

if (process.argv.includes("--install-only")) process.exit();
if (process.argv.includes("--rebuild")) rmSync("dist", { recursive: true, force: true });

const SOURCES = ["src", "scripts", "package-lock.json", "tsconfig.base.json", "tsconfig.build.json", "vite.config.ts"];
await whenChanged(SOURCES, "dist/.built", async () => {
  console.error("Building…");
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([
    // Binaryen is loaded before tsx, which would spend ten times as long reading it.
    run("node --import binaryen --import tsx scripts/build-sandbox.ts && node --import tsx scripts/build-cli.ts"),
    run("npx --no -- vite build --logLevel warn"),
    // `npm run typecheck` checks the types.
    run("node node_modules/typescript-native/bin/tsc --project tsconfig.build.json --noCheck"),
  ]);
  await run("node --import tsx scripts/build-rule-types.ts");
  chmodSync("dist/cli/main.js", 0o755);
});

await whenChanged(["rulesets"], "dist/.stocked", () => run("node --import tsx scripts/build-stock.ts"));
