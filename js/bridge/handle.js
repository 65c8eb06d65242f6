// The collector cannot see wasm memory, so it would let thousands of small wrappers die before it freed what
// they own. So each new handle carries ballast: an array that nothing reads, which weighs all that its module
// has gained since the last handle was made. That includes what the last one's object has grown by, so the
// collector feels every byte once, and no other call needs to keep count.

/** @import { WasmModule } from './module.js' */
/** @typedef {{ module: WasmModule, address: number, destructor: string }} Owned */

/**
 * Firefox lets over 100 MB of arrays gather between collections, so the ballast overstates. Its pages are never
 * touched, and so take no real memory.
 */
const EXTRA_WEIGHT = 3;
const MOST_EXTRA_BYTES = 1 << 24;

/** @param {Owned} owned */
function destroy(owned) {
  const { module, address, destructor } = owned;
  const functions = module.begin(destructor);
  owned.address = 0;
  module.weighed -= functions.bytesInUse();
  functions[destructor](address);
  module.weighed += functions.bytesInUse();
}

const collector = /* @__PURE__ */ new FinalizationRegistry(destroy);

/** Owns an object in wasm memory, until it is collected or disposed. */
export class Handle {
  #owned;
  #type;
  /** @type {ArrayBuffer | null} */
  ballast;

  /**
   * @param {WasmModule} module
   * @param {number} address
   * @param {'World' | 'NavGrid' | 'FlowField'} type The module frees one with `destroy` and this name.
   */
  constructor(module, address, type) {
    this.#type = type;
    collector.register(this, (this.#owned = { module, address, destructor: `destroy${type}` }), this);
    const bytes = module.start().bytesInUse();
    const gain = Math.max(0, bytes - module.weighed);
    this.ballast = new ArrayBuffer(gain + Math.min(EXTRA_WEIGHT * gain, MOST_EXTRA_BYTES));
    module.weighed = bytes;
  }

  /**
   * Ask for it after reading the caller's arguments, since a getter may have disposed of the object.
   * @param {string} caller
   */
  address(caller) {
    const { address } = this.#owned;
    if (address === 0) throw new TypeError(`${caller}: the ${this.#type} has been disposed`);
    return address;
  }

  dispose() {
    if (this.#owned.address === 0) return;
    collector.unregister(this);
    destroy(this.#owned);
    this.ballast = null;
  }
}
