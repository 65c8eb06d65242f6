// Prepared paths and polygons live in JS arrays, so collection frees them with no finalizer. The core reads
// copies on a shelf in wasm memory, which is swept clean when it is full and refilled as things are used.
import { heapI32, mailbox } from './memory.js';
import { core } from './module.js';

// Sizes are in doubles.
const SMALLEST = 1 << 15;
const LARGEST_BY_DEMAND = 1 << 23;

let address = 0;
let capacity = 0;
let used = 0;
/** How much of `used` has been on the shelf before. Much of that means that the shelf is too small. */
let restocked = 0;

/** Counts the sweeps. An offset holds until the next. */
export let sweeps = 0;

/** @param {number} size */
function sweep(size) {
  const wanted = restocked > capacity / 2 && capacity < LARGEST_BY_DEMAND ? 2 * capacity : capacity;
  // A query takes two blocks at once.
  const next = Math.max(SMALLEST, wanted, 2 * size);
  sweeps++;
  capacity = used = restocked = 0;
  address = core().renewShelf(next);
  capacity = next;
}

export class Prepared {
  #words;
  #offset = 0;
  #sweep = -1;

  /**
   * Copies a block that the core has just handed over.
   * @param {number} blockAddress
   */
  constructor(blockAddress) {
    this.#words = heapI32.slice(blockAddress >>> 2, (blockAddress >>> 2) + 2 * mailbox[0]);
  }

  /** Where the core finds the block. This may sweep the shelf. */
  offset() {
    if (this.#sweep !== sweeps) {
      const size = this.#words.length / 2;
      if (used + size > capacity || 2 * size > capacity) sweep(size);
      heapI32.set(this.#words, (address >>> 2) + 2 * used);
      if (this.#sweep >= 0) restocked += size;
      this.#offset = used;
      this.#sweep = sweeps;
      used += size;
    }
    return this.#offset;
  }
}
