import { Handle } from '../bridge/handle.js';
import { wrongNumber } from '../errors.js';
import { BODY_SLOTS } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';

/** What JS keeps of a World: where the core has it, and its bodies' `data`. */
export class WorldState extends Handle {
  /**
   * By slot, so that a snapshot can copy it with one plain loop.
   * @type {any[]}
   */
  data = [];

  constructor() {
    super(worlds, worlds.begin('World').createWorld(), 'World');
  }

  /**
   * @param {number} id
   * @param {unknown} data
   */
  added(id, data) {
    this.setData(id, data);
    return id;
  }

  /** @param {number} id Of a body in the world. */
  dataOf(id) {
    return this.data[(id - 1) % BODY_SLOTS];
  }

  /**
   * @param {number} id
   * @param {unknown} value
   */
  setData(id, value) {
    const slot = (id - 1) % BODY_SLOTS;
    if (value === undefined && slot >= this.data.length) return;
    // Engines turn an array with wide gaps into a slow dictionary.
    while (this.data.length < slot) this.data.push(undefined);
    this.data[slot] = value;
  }

  dispose() {
    super.dispose();
    this.data = [];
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
