import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { folderOf } from "./games.ts";

export const NOMIC = resolve("dist/cli/main.js");

/** Runs the built command in `cwd`. */
export function nomic(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [NOMIC, ...args], { cwd, encoding: "utf8" });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

export const serve = (cwd, port = 0, ...args) => serveWith(NOMIC, cwd, port, ...args);

export async function serveWith(command, cwd, port = 0, ...args) {
  const child = spawn(process.execPath, [command, "serve", "--port", String(port), ...args], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [said] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /http:\S+/.exec(String(said))?.[0];
  if (!url) throw new Error("The server did not start.");
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, port: Number(new URL(url).port), stop };
}

/** The built server, in a folder of its own, for the length of one test. */
export async function runningHall(...args) {
  const cwd = folderOf();
  let server = await serve(cwd, 0, ...args);
  onTestFinished(() => server.stop());
  const restart = async () => {
    server = await serve(cwd, server.port, ...args);
  };
  return { cwd, url: server.url, crash: () => server.stop("SIGKILL"), restart };
}
