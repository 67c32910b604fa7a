// Copies of a machine's memory. Each shares the pages that it has in common with the copy that it grew from.
const PAGE_BYTES = 4_096;
/** What it takes to refer to a page, and to make one. */
const OVERHEAD = { shared: 8, own: 100 };

/** Static data and the heap in use. The stack between them is empty between requests. */
export interface Copy {
  pages: readonly Uint8Array[];
  heapEnd: number;
  /** The memory that it takes besides what it shares. */
  bytes: number;
}

export class Pages {
  readonly #memory: Buffer;
  /** The first page of the stack, and the number of pages that lie wholly in it. */
  readonly #stack: number;
  readonly #skipped: number;

  constructor(buffer: ArrayBuffer, stackFloor: number, stackTop: number) {
    this.#memory = Buffer.from(buffer);
    this.#stack = Math.ceil(stackFloor / PAGE_BYTES);
    this.#skipped = Math.floor(stackTop / PAGE_BYTES) - this.#stack;
  }

  copy(heapEnd: number, earlier: Copy | undefined): Copy {
    const memory = this.#memory;
    const pages = earlier?.pages.slice() ?? [];
    const changed: number[] = [];
    for (let page = 0; this.#addressOf(page) < heapEnd; page++) {
      const [held, at] = [pages[page], this.#addressOf(page)];
      if (!held || memory.compare(held, 0, PAGE_BYTES, at, at + PAGE_BYTES) !== 0) changed.push(page);
    }
    const own = new ArrayBuffer(changed.length * PAGE_BYTES);
    for (const [place, page] of changed.entries()) {
      const [copy, at] = [new Uint8Array(own, place * PAGE_BYTES, PAGE_BYTES), this.#addressOf(page)];
      memory.copy(copy, 0, at, at + PAGE_BYTES);
      pages[page] = copy;
    }
    return { pages, heapEnd, bytes: changed.length * (PAGE_BYTES + OVERHEAD.own) + pages.length * OVERHEAD.shared };
  }

  restore({ pages }: Copy): void {
    for (let page = 0; page < pages.length; page++) this.#memory.set(pages[page] as Uint8Array, this.#addressOf(page));
  }

  #addressOf(page: number): number {
    return (page < this.#stack ? page : page + this.#skipped) * PAGE_BYTES;
  }
}
