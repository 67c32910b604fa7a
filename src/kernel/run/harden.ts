// Rules share one realm during a move, so nothing that they share may be changeable.

const frozen = new WeakSet<object>();

export function deepFreeze<T>(root: T): T {
  const waiting: unknown[] = [root];
  while (waiting.length > 0) {
    const value = waiting.pop() as object;
    if (Object(value) !== value || frozen.has(value)) continue;
    frozen.add(Object.freeze(value));
    waiting.push(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key) ?? {};
      waiting.push(held, get, set);
    }
  }
  return root;
}

function unavailable(what: string, instead: string): () => never {
  return () => {
    throw new Error(`${what} is not available to rules. Use ${instead}.`);
  };
}

export function harden(): void {
  const realm = globalThis as Record<string, unknown>;
  for (const name of ["WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics"]) delete realm[name];
  Math.random = unavailable("Math.random()", "game.roll(sides)");
  const noClock = unavailable("The clock", "game.now");
  Date.now = noClock;
  realm.Date = new Proxy(Date, {
    apply: noClock,
    construct: (target, parts, made) => (parts.length === 0 ? noClock() : Reflect.construct(target, parts, made)),
  });
  Date.prototype.constructor = realm.Date as DateConstructor;

  // These prototypes have no global name, but syntax and built-in methods lead to them.
  const unnamed: unknown[] = [
    function* () {},
    async () => {},
    async function* () {},
    [][Symbol.iterator](),
    ""[Symbol.iterator](),
    new Map().keys(),
    new Set().keys(),
    "".matchAll(/./g),
  ];
  const iterators = realm.Iterator as { from(source: object): { drop(count: number): object } } | undefined;
  const wrapped = iterators?.from({ next: () => ({ done: true }) });
  deepFreeze([realm, unnamed, wrapped, wrapped?.drop(0)]);
}
