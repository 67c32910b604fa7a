// Timing moves, and summing up several runs.
import type { Script, Table } from "./script.ts";

export interface Run {
  ms: number;
  /** Of each move, in milliseconds. */
  latencies: number[];
}

export interface Pace {
  rounds: number;
  /** How long each side first runs uncounted, for the compiler's sake. */
  warmUpMs: number;
}

export interface Speed {
  movesPerSecond: number;
  p50Ms: number;
  p99Ms: number;
}

export function quantile(figures: number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length * share)] as number;
}

export function median(figures: number[]): number {
  return quantile(figures, 0.5);
}

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Plays `moves` more in each game. The games go on at once, each with one move in flight. */
export async function play(games: [Table, Script][], moves: number): Promise<Run> {
  const latencies: number[] = [];
  const playOne = async ([table, script]: [Table, Script]): Promise<void> => {
    for (let made = 0; made < moves; made++) {
      const move = script.next().value;
      const began = performance.now();
      const answer = table.move(move);
      if (answer) await answer;
      latencies.push(performance.now() - began);
    }
  };
  return { ms: await timed(() => Promise.all(games.map(playOne))), latencies };
}

function speedOf(runs: Run[]): Speed {
  const latencies = runs.flatMap((run) => run.latencies);
  return {
    movesPerSecond: median(runs.map((run) => (1_000 * run.latencies.length) / run.ms)),
    p50Ms: median(latencies),
    p99Ms: quantile(latencies, 0.99),
  };
}

/** The sides take turns, so that a busy spell on the machine falls on all of them. */
export async function race<Side extends string>(
  sides: Record<Side, () => Promise<Run>>,
  { rounds, warmUpMs }: Pace,
): Promise<Record<Side, Speed>> {
  const entrants = Object.entries<() => Promise<Run>>(sides).map(([side, run]) => ({ side, run, runs: [] as Run[] }));
  for (const { run } of entrants) for (let ms = 0; ms < warmUpMs; ) ms += await timed(run);
  for (let round = 0; round < rounds; round++) for (const { run, runs } of entrants) runs.push(await run());
  return Object.fromEntries(entrants.map(({ side, runs }) => [side, speedOf(runs)])) as Record<Side, Speed>;
}

export function ratio(side: Speed, other: Speed): number {
  return side.movesPerSecond / other.movesPerSecond;
}
