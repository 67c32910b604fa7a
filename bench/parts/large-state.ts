// One game with 200 KB of state, through our server and the peer's in-memory one.
import type { Host } from "../child.ts";
import { startHall } from "../ours/server.ts";
import { reducerGame } from "../peer/reducer.ts";
import { startPeer } from "../peer/server.ts";
import { CIRCUIT, MOVES_IN_TURN, type Script, script, type Table } from "../script.ts";
import { play, type Run, race, ratio } from "../timing.ts";
import type { Findings, Plan } from "./part.ts";

const LONG_PROPOSALS = 50;
const LONG_TEXT = 3_440;
const MOVES = 5 * CIRCUIT;

/** The state is built by play, so both sides hold the same. */
async function filled(table: Table): Promise<[Table, Script]> {
  const game: [Table, Script] = [table, script((turn) => (turn < LONG_PROPOSALS ? LONG_TEXT : 0))];
  await play([game], LONG_PROPOSALS * MOVES_IN_TURN);
  return game;
}

export async function largeState({ folder, ...pace }: Plan): Promise<Findings> {
  const sample = reducerGame();
  await filled(sample);
  const largeStateKB = JSON.stringify(sample.books()).length / 1_000;

  const [hall, memory] = await Promise.all([startHall(folder), startPeer()]);
  const runOn = (host: Host) => async (): Promise<Run> => play([await filled(await host.newGame())], MOVES);
  try {
    const speeds = await race(
      { ours: runOn(hall), peerMemory: runOn(memory.whole), peerMemoryPatches: runOn(memory.patches) },
      pace,
    );
    const figures = {
      largeState: ratio(speeds.ours, speeds.peerMemory, speeds.peerMemoryPatches),
      largeStateOverDefault: ratio(speeds.ours, speeds.peerMemory),
      largeStateKB,
    };
    return { figures, speeds };
  } finally {
    await Promise.all([hall.stop(), memory.whole.stop()]);
  }
}
