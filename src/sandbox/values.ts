// Reads plain data straight from QuickJS's heap, many times faster than its own JSON.stringify could write it out.
// The offsets are those of the one build that scripts/meter-quickjs.ts accepts.
import type { Json } from "../kernel/shared/schema.ts";

const TAG = { string: -7, object: -1, integer: 0, boolean: 1, null: 2, undefined: 3, first: -9, float: 8 };
const FLOAT_BIAS = 0x7ff80000 - TAG.first + 1;
const CLASS = { object: 1, array: 2 };
const FLAG = { denseArray: 1 << 11, enumerable: 4 << 26, accessor: 0x30 << 26 };

// In words of four bytes.
const CONTEXT = { runtime: 4 };
const RUNTIME = { atoms: 14 };
const OBJECT = { kind: 1, shape: 5, values: 6, items: 9, count: 10 };
const SHAPE = { count: 8, prototype: 11, properties: 12 };
const STRING = { length: 1, hash: 2, characters: 4 };

/** Anything larger is left to JSON.stringify, which is metered. A value counts as 16 characters. */
const MOST = { characters: 200_000, depth: 16 };
const VALUE_SIZE = 16;
const SHORT_STRING = 24;
const RECENT_STRINGS = 1_024;

const UNUSUAL = Symbol("unusual");

export class Values {
  readonly #bytes: Buffer;
  readonly #words: Int32Array;
  readonly #float = new DataView(new ArrayBuffer(8));
  /** Most short strings are the same few keys. */
  readonly #recent = Array<string>(RECENT_STRINGS).fill("");
  #prototypes = { object: 0, array: 0 };
  #atoms = 0;
  #size = 0;

  constructor(buffer: ArrayBuffer) {
    this.#bytes = Buffer.from(buffer);
    this.#words = new Int32Array(buffer);
  }

  /** Of the last value read, in characters. */
  get size(): number {
    return this.#size;
  }

  /** What JSON.parse would make of JSON.stringify's text, or undefined unless the value is small and wholly plain. */
  read(context: number, prototypes: { object: number; array: number }, value: number): Json | undefined {
    this.#prototypes = prototypes;
    this.#atoms = this.#field(this.#field(context, CONTEXT.runtime), RUNTIME.atoms);
    this.#size = 0;
    try {
      return this.#value(value, 0);
    } catch (thrown) {
      if (thrown === UNUSUAL) return undefined;
      throw thrown;
    }
  }

  /** The address of the object that a value holds. */
  objectIn(value: number): number {
    return this.#field(value, 0);
  }

  #field(address: number, word: number): number {
    return this.#words[(address >> 2) + word] as number;
  }

  #count(characters: number): void {
    this.#size += characters;
    if (this.#size > MOST.characters) throw UNUSUAL;
  }

  #value(address: number, depth: number): Json | undefined {
    this.#count(VALUE_SIZE);
    const held = this.#field(address, 0);
    const tag = this.#field(address, 1);
    if (tag === TAG.integer) return held;
    if (tag === TAG.string) return this.#string(held);
    if (tag === TAG.object) return this.#container(held, depth + 1);
    if (tag === TAG.boolean) return held !== 0;
    if (tag === TAG.null) return null;
    if (tag === TAG.undefined) return undefined;
    if (tag >= TAG.first && tag < TAG.float) throw UNUSUAL;
    this.#float.setInt32(0, tag + FLOAT_BIAS);
    this.#float.setInt32(4, held);
    const number = this.#float.getFloat64(0);
    // Adding zero makes 0 of -0.
    return Number.isFinite(number) ? number + 0 : null;
  }

  #container(object: number, depth: number): Json {
    const kind = this.#field(object, OBJECT.kind);
    const shape = this.#field(object, OBJECT.shape);
    const prototype = this.#field(shape, SHAPE.prototype);
    if (depth > MOST.depth) throw UNUSUAL;
    if (kind >>> 16 === CLASS.object && prototype === this.#prototypes.object) return this.#record(object, depth);
    if (kind >>> 16 !== CLASS.array || prototype !== this.#prototypes.array) throw UNUSUAL;
    return kind & FLAG.denseArray ? this.#list(object, depth) : this.#frozenList(object, depth);
  }

  #record(object: number, depth: number): Json {
    const shape = this.#field(object, OBJECT.shape);
    const values = this.#field(object, OBJECT.values);
    const record: Record<string, Json> = {};
    for (let at = 0, count = this.#field(shape, SHAPE.count); at < count; at++) {
      const atom = this.#keyAt(shape, at);
      const key = atom < 0 ? String(atom & 0x7fffffff) : this.#string(this.#field(this.#atoms, atom));
      if (key === "__proto__") throw UNUSUAL;
      const value = this.#value(values + 8 * at, depth);
      if (value !== undefined) record[key] = value;
    }
    return record;
  }

  /** The atom that names a property, which must be an ordinary one. A negative atom is an index. */
  #keyAt(shape: number, at: number): number {
    const flags = this.#field(shape, SHAPE.properties + 2 * at);
    const atom = this.#field(shape, SHAPE.properties + 2 * at + 1);
    const isSymbol = atom > 0 && this.#field(this.#field(this.#atoms, atom), STRING.hash) >>> 30 !== 1;
    if (atom === 0 || isSymbol || !(flags & FLAG.enumerable) || flags & FLAG.accessor) throw UNUSUAL;
    return atom;
  }

  /** An array's first property is its length, and it must have `others` besides. */
  #lengthOf(array: number, others: (length: number) => number): number {
    const values = this.#field(array, OBJECT.values);
    const length = this.#field(values, 0);
    const properties = this.#field(this.#field(array, OBJECT.shape), SHAPE.count);
    if (this.#field(values, 1) !== TAG.integer || properties !== 1 + others(length)) throw UNUSUAL;
    return length;
  }

  #list(array: number, depth: number): Json {
    const length = this.#lengthOf(array, () => 0);
    if (length !== this.#field(array, OBJECT.count)) throw UNUSUAL;
    const items = this.#field(array, OBJECT.items);
    const list: Json[] = [];
    for (let at = 0; at < length; at++) list.push(this.#value(items + 8 * at, depth) ?? null);
    return list;
  }

  /** Freezing turns an array's items into properties. */
  #frozenList(array: number, depth: number): Json {
    const length = this.#lengthOf(array, (items) => items);
    const shape = this.#field(array, OBJECT.shape);
    const values = this.#field(array, OBJECT.values);
    const list: Json[] = [];
    for (let at = 1; at <= length; at++) {
      if (this.#keyAt(shape, at) !== ((at - 1) | 0x80000000)) throw UNUSUAL;
      list.push(this.#value(values + 8 * at, depth) ?? null);
    }
    return list;
  }

  #string(string: number): string {
    const bytes = this.#bytes;
    const header = this.#field(string, STRING.length);
    const length = header & 0x7fffffff;
    const start = string + 4 * STRING.characters;
    this.#count(length);
    if (header < 0) return bytes.toString("utf16le", start, start + 2 * length);
    if (length > SHORT_STRING) return bytes.toString("latin1", start, start + length);
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (31 * hash + (bytes[start + at] as number)) & (RECENT_STRINGS - 1);
    const recent = this.#recent[hash] as string;
    let same = 0;
    while (same < length && same < recent.length && recent.charCodeAt(same) === bytes[start + same]) same++;
    if (same === length && recent.length === length) return recent;
    const text = bytes.toString("latin1", start, start + length);
    this.#recent[hash] = text;
    return text;
  }
}
