// QuickJS gives an object a new shape for each key that is added, and drops a shape as soon as no object has it. With
// an object kept at each step, making another like it copies no shapes.

/** Past this many keys, the steps would cost more memory than they are worth. */
const MOST_KEYS = 10;

// The first three are the steps in making a function.
const kept: object[] = [
  {},
  Object.create(Function.prototype),
  Object.create(Function.prototype, { length: { configurable: true } }),
];
const known = new Set<string>();

export function keepShape(keys: readonly string[]): void {
  for (let count = 1; count <= Math.min(keys.length, MOST_KEYS); count++) {
    const first = keys.slice(0, count);
    if (known.has(first.join())) continue;
    known.add(first.join());
    kept.push(Object.fromEntries(first.map((key) => [key, null])));
  }
}
