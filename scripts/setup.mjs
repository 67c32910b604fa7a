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

const { env } = process;

// Without --install-links, npm links its temporary clone into the global folder, unpacks over it, and deletes it.
const isFromGit = env._PACOTE_NO_PREPARE_ !== undefined;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
if (isFromGit && isGlobal && env.npm_config_install_links !== "true") {
  console.error("To install globally from a git URL, add --install-links to the command.");
  process.exit(1);
}

await whenChanged(["package-lock.json"], "node_modules/.installed", async () => {
  // As `prepare`, this runs at the end of an install, except when packing.
  const justInstalled = env.npm_lifecycle_event === "prepare" && !["pack", "publish"].includes(env.npm_command);
  if (justInstalled && existsSync("node_modules/vite")) return;
  console.error("Installing dependencies…");
  // The flags of the npm command that is running this would otherwise be inherited.
  const uninherited = "--include=dev --include=optional --global=false --location=project --dry-run=false --json=false";
  await run(`npm ci --ignore-scripts --no-audit --no-fund ${uninherited}`);
});

if (process.argv.includes("--install-only")) process.exit();
if (process.argv.includes("--rebuild")) rmSync("dist", { recursive: true, force: true });

const SOURCES = [
  "src",
  "scripts",
  "package.json",
  "package-lock.json",
  "tsconfig.base.json",
  "tsconfig.build.json",
  "vite.config.ts",
];
await whenChanged(SOURCES, "dist/.built", async () => {
  console.error("Building…");
  // With any other value, Vite would bundle React's debugging build.
  env.NODE_ENV = "production";
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([
    // Binaryen is loaded before tsx, which would spend ten times as long reading it.
    run("node --import binaryen --import tsx scripts/build-sandbox.ts && node --import tsx scripts/build-cli.ts"),
    run("node node_modules/vite/bin/vite.js build --logLevel warn"),
    // `npm run typecheck` checks the types.
    run("node node_modules/typescript-native/bin/tsc --project tsconfig.build.json --noCheck"),
  ]);
  await run("node --import tsx scripts/build-rule-types.ts");
  chmodSync("dist/cli/main.js", 0o755);
});

await whenChanged(["rulesets"], "dist/.stocked", () => run("node --import tsx scripts/build-stock.ts"));
