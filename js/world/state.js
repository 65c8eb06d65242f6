import { wrongNumber } from '../errors.js';
import { geometry } from '../generated/geometry.js';

const collector = /* @__PURE__ */ new FinalizationRegistry((/** @type {number} */ address) =>
  geometry.start().destroyWorld(address),
);

/** What JS keeps of a World: where the core has it, and its bodies' `data`. */
export class WorldState {
  #address = geometry.begin('World').createWorld();
  /** @type {Map<number, any>} */
  data = new Map();

  constructor() {
    collector.register(this, this.#address, this);
  }

  /**
   * Ask for it after reading the caller's arguments, since a getter may have disposed of the world.
   * @param {string} caller
   */
  address(caller) {
    if (this.#address === 0) throw new TypeError(`${caller}: this World has been disposed`);
    return this.#address;
  }

  /**
   * @param {number} id
   * @param {unknown} data
   */
  added(id, data) {
    if (data !== undefined) this.data.set(id, data);
    return id;
  }

  dispose() {
    if (this.#address === 0) return;
    collector.unregister(this);
    geometry.start().destroyWorld(this.#address);
    this.#address = 0;
    this.data.clear();
  }
}

/**
 * @param {string} caller
 * @param {number} id
 */
export function checkedId(caller, id, name = 'id') {
  if (typeof id === 'number' && (id | 0) === id) return id;
  throw wrongNumber(caller, name, 'the id of a body', id);
}
