// boardgame.io's server, played over one WebSocket a game by a client that holds all five seats.
import { fileURLToPath } from "node:url";
import { type Host, startChild } from "../child.ts";
import { SEATS, type Table } from "../script.ts";
import { actionOf, type Updates } from "./game.ts";
import { load } from "./load.ts";
import { newSetup } from "./setup.ts";

const { io } = load("socket.io-client") as typeof import("socket.io-client");

/** The server does not answer a move that it refuses. */
const PATIENCE_MS = 30_000;

export async function startPeer(folder?: string): Promise<Record<Updates, Host>> {
  const program = fileURLToPath(new URL("serve.ts", import.meta.url));
  const child = await startChild(["--import", import.meta.resolve("tsx"), program, ...(folder ? [folder] : [])]);
  const sockets: ReturnType<typeof io>[] = [];

  async function newGame(updates: Updates): Promise<Table> {
    const setupData = newSetup();
    const created = await child.post<{ matchID: string }>(`/games/${updates}/create`, { numPlayers: SEATS, setupData });
    const { matchID } = created.body;
    const credentials: string[] = [];
    for (const playerName of setupData.players) {
      const joined = await child.post<{ playerCredentials: string }>(`/games/${updates}/${matchID}/join`, {
        playerName,
      });
      credentials.push(joined.body.playerCredentials);
    }

    const socket = io(`${child.origin}/${updates}`, { transports: ["websocket"], forceNew: true });
    sockets.push(socket);
    const ask = (answer: string, event: string, ...args: unknown[]): Promise<void> =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`boardgame.io did not answer “${event}”.`)), PATIENCE_MS);
        socket.once(answer, () => resolve(clearTimeout(timer))).emit(event, ...args);
      });
    await ask("matchData", "sync", matchID, "0", credentials[0], SEATS);
    const answer = updates === "whole" ? "update" : "patch";
    let stateID = 0;
    return {
      move: (move) => ask(answer, "update", actionOf(move, credentials[move.seat]), stateID++, matchID, `${move.seat}`),
    };
  }

  const stop = (): Promise<void> => {
    for (const socket of sockets) socket.close();
    return child.stop();
  };
  return { whole: { newGame: () => newGame("whole"), stop }, patches: { newGame: () => newGame("patches"), stop } };
}
