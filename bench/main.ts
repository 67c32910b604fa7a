// Ratios within one run, so that they mean the same on any machine. docs/performance.md has the method.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Store } from "../src/store/store.ts";
import { votingGame } from "./voting-game.ts";

const SHORT = 1_000;
const ROUNDS = 7;
/** Whole circuits, so that every round makes the same mixture of moves. */
const ROUND_MOVES = 300;

const { values } = parseArgs({ options: { moves: { type: "string", default: "100000" }, json: { type: "boolean" } } });
const length = Number(values.moves);
if (!Number.isSafeInteger(length) || length < SHORT)
  throw new Error(`--moves must be a whole number, at least ${SHORT}.`);

const sum = (times: number[]): number => times.reduce((a, b) => a + b, 0);
const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] as number;
const rounded = (figure: number): number => Number(figure.toPrecision(3));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function timeToOpen(folder: string, id: string): Promise<number> {
  const store = await Store.open(folder);
  const time = await timed(() => store.read(id, () => {}));
  await store.close();
  return time;
}

async function measure(folder: string, store: Store): Promise<object> {
  console.error(`Playing ${length} moves…`);
  const long = await votingGame(store);
  await long.play(length);

  const rounds: Record<"short" | "long", number[]>[] = [];
  const openings: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const short = await votingGame(store);
    await short.play(SHORT);
    rounds.push({ short: await short.play(ROUND_MOVES), long: await long.play(ROUND_MOVES) });
    openings.push(await timeToOpen(folder, long.id));
  }
  console.error("Replaying them…");
  const replay = await timed(async () => {
    const { problem } = await store.verify(long.id, true);
    if (problem) throw new Error(problem);
  });

  const times = rounds.flatMap((round) => round.long);
  return {
    moves: length,
    growth: rounded(
      quantile(
        rounds.map((round) => sum(round.long) / sum(round.short)),
        0.5,
      ),
    ),
    opening: rounded(replay / quantile(openings, 0.5)),
    movesPerSecond: rounded((1_000 * times.length) / sum(times)),
    p50Ms: rounded(quantile(times, 0.5)),
    p99Ms: rounded(quantile(times, 0.99)),
    openMs: rounded(quantile(openings, 0.5)),
  };
}

const folder = mkdtempSync(join(tmpdir(), "nomic-bench-"));
const store = await Store.open(folder);
try {
  const figures = await measure(folder, store);
  if (values.json) console.log(JSON.stringify(figures));
  else console.table(figures);
} finally {
  await store.close();
  rmSync(folder, { recursive: true });
}
