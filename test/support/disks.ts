// A disk that a test can fill, for one server.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { folderOf } from "./games.ts";

const UNSHARE = ["unshare", "--map-root-user", "--mount"];
const MOUNT = 'mount -t tmpfs -o size=256m none "$0"';
const works = (program, ...args) => spawnSync(program, args).status === 0;

/** A small file system that only the server has mounted. */
function ownFileSystem(seed) {
  const folder = folderOf();
  const inside = (pid) => `/proc/${pid}/root${folder}`;
  return {
    kind: "a full file system",
    folder,
    within: [...UNSHARE, "sh", "-c", `${MOUNT} && cp -r "$1/." "$0" && shift && exec "$@"`, folder, seed],
    fill(pid) {
      for (const bytes of [2 ** 22, 2 ** 12]) {
        try {
          for (;;) appendFileSync(`${inside(pid)}/filler`, Buffer.alloc(bytes));
        } catch (thrown) {
          if (thrown.code !== "ENOSPC") throw thrown;
        }
      }
    },
    free: (pid) => rmSync(`${inside(pid)}/filler`),
    contents(pid) {
      const copy = folderOf();
      cpSync(inside(pid), copy, { recursive: true });
      return copy;
    },
  };
}

/** Where mounting is not allowed, the kernel can still refuse the server's writes. */
function limitedFiles(folder) {
  const limit = (pid, bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  return {
    kind: "a limit on the size of files",
    folder,
    within: [],
    fill: (pid) => limit(pid, 2 ** 16),
    free: (pid) => limit(pid, "unlimited"),
    contents: () => folder,
  };
}

export const NO_DISK = "Neither unshare nor prlimit works here, so a full disk was not tried.";

/** It starts with what `seed` holds. */
export function fillableDisk(seed) {
  if (works(...UNSHARE, "sh", "-c", MOUNT, folderOf())) return ownFileSystem(seed);
  return works("prlimit") ? limitedFiles(seed) : undefined;
}
