import { copyOut } from './memory.js';

/** @import { WasmModule } from './module.js' */
/** @typedef {Float64Array | Int32Array | Uint32Array | Uint8Array} Numbers */
/** @typedef {{ stage(module: WasmModule): void, write(module: WasmModule, at: number): void }} Sendable */

/** The JS side of `Array` in bindings/bridge/records.hpp. */
export class ArrayArgument {
  data = 0;
  size = 0;
  /** @type {Numbers | Sendable[] | null} */
  #items = null;
  #itemBytes;

  /** @param {number} itemBytes */
  constructor(itemBytes) {
    this.#itemBytes = itemBytes;
  }

  /**
   * Chooses what the next call copies in. Without that, it gets no items.
   * @param {Numbers | Sendable[]} items The items' bytes, or a record for each.
   * @param {number} [size] How many items count. The default is all.
   */
  set(items, size = Array.isArray(items) ? items.length : items.byteLength / this.#itemBytes) {
    this.#items = items;
    this.size = size;
  }

  /** @param {WasmModule} module */
  stage(module) {
    const items = this.#items;
    this.#items = null;
    if (items === null) this.size = 0;
    else if (Array.isArray(items)) {
      for (const item of items) item.stage(module);
      this.data = module.stage(items.length * this.#itemBytes);
      for (let k = 0; k < items.length; k++) items[k].write(module, this.data + k * this.#itemBytes);
    } else {
      this.data = module.stage(items.byteLength);
      heapLike(module, items).set(items, this.data / items.BYTES_PER_ELEMENT);
    }
  }

  /**
   * Copies received items into an array that has room for them.
   * @template {Float64Array | Int32Array | Uint8Array} T
   * @param {WasmModule} module
   * @param {T} target
   * @param {number} [offset]
   */
  copyTo(module, target, offset = 0) {
    const count = (this.size * this.#itemBytes) / target.BYTES_PER_ELEMENT;
    copyOut(module, heapLike(module, target), this.data, count, target, offset);
    return target;
  }

  /**
   * A fresh copy of received items.
   * @param {WasmModule} module
   */
  copyBytes(module) {
    return module.heapU8.slice(this.data, this.data + this.size * this.#itemBytes);
  }
}

/**
 * @param {WasmModule} module
 * @param {Numbers} numbers
 */
function heapLike(module, { BYTES_PER_ELEMENT: bytes }) {
  return bytes === 8 ? module.heapF64 : bytes === 4 ? module.heapI32 : module.heapU8;
}
