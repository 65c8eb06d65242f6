import { navigation } from '../generated/navigation.js';

/** @typedef {{ address: number, destroy: 'destroyGrid' | 'destroyField', type: string }} Held */

/** @param {Held} held */
function destroy(held) {
  navigation.start()[held.destroy](held.address);
  held.address = 0;
}

const collector = /* @__PURE__ */ new FinalizationRegistry(destroy);

/** Owns a grid or a field in wasm memory, until it is collected or disposed. */
export class Handle {
  #held;

  /** @param {Held} held */
  constructor(held) {
    collector.register(this, (this.#held = held), this);
  }

  /**
   * Ask for it after reading the caller's arguments, since a getter may have disposed of the object.
   * @param {string} caller
   */
  address(caller) {
    const { address, type } = this.#held;
    if (address === 0) throw new TypeError(`${caller}: the ${type} has been disposed`);
    return address;
  }

  dispose() {
    if (this.#held.address === 0) return;
    collector.unregister(this);
    destroy(this.#held);
  }
}
