// Runs boardgame.io's server. Given a folder, it keeps games there in flat files, and otherwise in memory.
import type { AddressInfo } from "node:net";
import { votingGame } from "./game.ts";
import { load } from "./load.ts";

const { FlatFile, Server } = load("boardgame.io/server") as typeof import("boardgame.io/server");

function flatFiles(dir: string): InstanceType<typeof FlatFile> {
  const files = load("node-persist") as { init(options: object): Promise<void> };
  // The write queue holds each write for up to a second, and FlatFile has no option to turn it off.
  return Object.assign(new FlatFile({ dir }), { connect: () => files.init({ dir, writeQueue: false }) });
}

const folder = process.argv[2];
const server = Server({
  games: [votingGame("whole"), votingGame("patches")],
  db: folder === undefined ? undefined : flatFiles(folder),
  origins: false,
});
// The port goes straight to `listen`, which is the only way to keep the server to loopback.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } as unknown as number });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
