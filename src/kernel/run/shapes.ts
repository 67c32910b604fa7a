// QuickJS gives an object a new shape for each key that is added, and drops a shape as soon as no object has it. With
// an object kept at each step, making another like it copies no shapes.
const kept = new Map<string, object>();
/** Past this many keys, the steps would cost more memory than they are worth. */
const MOST_KEYS = 10;

export function keepShape(keys: readonly string[]): void {
  for (let count = Math.min(keys.length, MOST_KEYS); count > 0; count--) {
    const first = keys.slice(0, count);
    if (kept.has(first.join())) return;
    kept.set(first.join(), Object.fromEntries(first.map((key) => [key, null])));
  }
}
