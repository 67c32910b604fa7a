/** Work that can be set aside between its steps, so that a server need not wait for all of it. */
export type Steps<T> = Generator<void, T>;

export function toTheEnd<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
