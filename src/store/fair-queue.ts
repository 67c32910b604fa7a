// Shares one thread between lanes of work, a step at a time. The lane that has had the least time lately goes next.
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Steps } from "../game/steps.ts";

export type Work<T> = Steps<T> | AsyncGenerator<void, T>;

interface Job {
  steps: Work<unknown>;
  spent: number;
  resolve(result: never): void;
  reject(problem: unknown): void;
}

interface Lane {
  name: string;
  /** In order. */
  jobs: Job[];
  /** Its place on the queue's clock, which it moves along by the time that it takes. */
  mark: number;
}

export class FairQueue {
  readonly #lanes = new Map<string, Lane>();
  /** Of lanes that have emptied, so that a run of separate slow jobs counts as one long one. */
  readonly #marks = new LRUCache<string, number>({ max: 10_000 });
  readonly #clock: () => number;
  #mark = 0;
  #isWorking = false;

  constructor(clock: () => number = () => performance.now()) {
    this.#clock = clock;
  }

  /** `begin` is called at once. */
  add<T>(name: string, begin: (spent: () => number) => Work<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const job: Job = { steps: begin(() => job.spent), spent: 0, resolve, reject };
      // Time that a lane did not use is not saved up.
      const lane = this.#lanes.get(name) ?? { name, jobs: [], mark: Math.max(this.#mark, this.#marks.get(name) ?? 0) };
      this.#lanes.set(name, lane);
      lane.jobs.push(job);
      if (!this.#isWorking) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#lanes.size > 0) {
      await this.#step([...this.#lanes.values()].reduce((least, lane) => (lane.mark < least.mark ? lane : least)));
      // New work gets in here.
      if (this.#lanes.size > 0) await setImmediate();
    }
    this.#isWorking = false;
  }

  async #step(lane: Lane): Promise<void> {
    const job = lane.jobs[0] as Job;
    const began = this.#clock();
    this.#mark = lane.mark;
    try {
      const { done, value } = await job.steps.next();
      if (done) lane.jobs.shift()?.resolve(value as never);
    } catch (thrown) {
      lane.jobs.shift()?.reject(thrown);
    }
    const took = this.#clock() - began;
    job.spent += took;
    lane.mark += took;
    if (lane.jobs.length > 0) return;
    this.#lanes.delete(lane.name);
    this.#marks.set(lane.name, lane.mark);
  }
}
