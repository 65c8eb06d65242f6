// Prepared paths and polygons live in JS arrays, so collection frees them with no finalizer. The core reads
// copies on a shelf in wasm memory, which is swept clean when it is full and refilled as things are used.

/** @import { WasmModule } from './module.js' */

// Sizes are in bytes.
const SMALLEST = 1 << 18;
const LARGEST_BY_DEMAND = 1 << 26;

let shelfCount = 0;

export class Shelf {
  /** Each module has a shelf of its own. */
  number = shelfCount++;
  address = 0;
  capacity = 0;
  used = 0;
  /** How much of `used` has been on the shelf before. Much of that means that the shelf is too small. */
  restocked = 0;
  /** The largest block that has found no room since the last sweep. */
  turnedAway = 0;
  /** Counts the sweeps. An address holds until the next. */
  sweeps = 0;

  /** @param {WasmModule} module */
  sweep(module) {
    const { capacity } = this;
    const wanted = this.restocked > capacity / 2 && capacity < LARGEST_BY_DEMAND ? 2 * capacity : capacity;
    // A query takes two blocks at once.
    const next = Math.max(SMALLEST, wanted, 2 * this.turnedAway);
    this.sweeps++;
    this.capacity = this.used = this.restocked = this.turnedAway = 0;
    this.address = module.start().renewShelf(next);
    this.capacity = next;
  }
}

/** A block that the core has prepared. In a record, it stands for a pointer to the block's header. */
export class Prepared {
  /** Where the core finds the block, during a call that has staged it. */
  address = 0;
  #bytes;
  /** By the number of a shelf: its count of sweeps when the block was put on it, and where. @type {number[]} */
  #sweeps = [];
  /** @type {number[]} */
  #addresses = [];

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** @param {WasmModule} module */
  stage(module) {
    const shelf = (module.shelf ??= new Shelf());
    // A sweep would take away the blocks that this call has already been given, so it waits for the next.
    if (shelf.turnedAway > 0 && !module.holdsShelf) shelf.sweep(module);
    module.holdsShelf = true;
    if (this.#sweeps[shelf.number] === shelf.sweeps) this.address = this.#addresses[shelf.number];
    else this.#shelve(module, shelf);
  }

  /**
   * @param {WasmModule} module
   * @param {Shelf} shelf
   */
  #shelve(module, shelf) {
    const size = this.#bytes.length;
    if (shelf.used + size > shelf.capacity) {
      shelf.turnedAway = Math.max(shelf.turnedAway, size);
      this.address = module.stage(size);
    } else {
      this.address = this.#addresses[shelf.number] = shelf.address + shelf.used;
      shelf.used += size;
      if (shelf.number in this.#sweeps) shelf.restocked += size;
      this.#sweeps[shelf.number] = shelf.sweeps;
    }
    module.heapU8.set(this.#bytes, this.address);
  }
}
