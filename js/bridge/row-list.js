import { wrongNumber } from '../errors.js';
import { holdsFractions, prefixOf } from './columns.js';

/** @import { Column, TypedArray } from '../types.js' */
/** @import { WasmModule } from './module.js' */

/** A shorter list is checked and gathered here, since that takes less than the calls into the core. */
const SHORTEST_FOR_CORE = 64;
/** Copying a whole column beats picking out its listed rows until it is this many times as long as the list. */
const SPARSEST_FOR_CORE = 4;

/** One bit for each row number; all clear between calls. */
let seen = /* @__PURE__ */ new Int32Array(0);

/**
 * @param {Int32Array} rows
 * @param {number} count
 * @param {number} end
 * @returns {number} A row that is there twice, or -1.
 */
function findRepeat(rows, count, end) {
  if (seen.length <= end >> 5) seen = new Int32Array((end >> 4) + 1);
  let repeat = -1;
  for (let k = 0; k < count; k++) {
    const row = rows[k];
    if (seen[row >> 5] & (1 << row)) repeat = row;
    seen[row >> 5] |= 1 << row;
  }
  for (let k = 0; k < count; k++) seen[rows[k] >> 5] = 0;
  return repeat;
}

/**
 * A set's `rows`: whole numbers below the length of its first column, none of them twice. The core checks a
 * long list when it is staged. It is checked here only if it is short, if something needs its numbers sooner,
 * or to word an error.
 */
export class RowList {
  /** Where the staged list is. */
  address = 0;
  /** One past the highest row; -1 until the list has been checked. */
  end = -1;
  /** Whether the staged list is long, and covers enough of its columns for them to be copied whole. */
  dense = false;
  limit = 0;
  #caller = '';
  #owner = '';
  #count = 0;
  #copy = new Int32Array(0);
  /** The caller's integers, or the copy. @type {TypedArray} */
  #source = this.#copy;
  #checkedHere = false;

  /**
   * @param {string} caller
   * @param {string} owner
   * @param {Column} rows
   * @param {string} kind Its `arrayKind`.
   * @param {number} count
   * @param {number} limit
   */
  open(caller, owner, rows, kind, count, limit) {
    this.#caller = caller;
    this.#owner = owner;
    this.#count = count;
    this.limit = Math.min(limit, 0x7fffffff);
    this.end = -1;
    this.#checkedHere = false;
    if (holdsFractions(kind)) this.#copyFrom(rows);
    else this.#source = /** @type {TypedArray} */ (rows);
    if (count < SHORTEST_FOR_CORE) this.numbers();
    return this;
  }

  /** The checked rows, in an array that may be longer. */
  numbers() {
    if (this.#checkedHere) return this.#copy;
    if (this.#source !== this.#copy) this.#copyFrom(this.#source);
    const rows = this.#copy;
    let highest = -1;
    let ascending = true;
    for (let k = 0, count = this.#count; k < count; k++) {
      if (rows[k] > highest) highest = rows[k];
      else ascending = false;
    }
    const repeat = ascending ? -1 : findRepeat(rows, this.#count, highest + 1);
    if (repeat >= 0) throw new RangeError(`${this.#caller}: ${this.#owner}rows lists row ${repeat} twice`);
    this.end = highest + 1;
    this.#checkedHere = true;
    return rows;
  }

  /** @param {WasmModule} module */
  stage(module) {
    const count = this.#count;
    const prefix = prefixOf(this.#source, count);
    this.address = module.stage(4 * Math.max(count, prefix.length));
    module.heapI32.set(prefix, this.address >>> 2);
    const end = count < SHORTEST_FOR_CORE ? -1 : module.start().inspectRows(this.address, count, this.limit);
    if (end < 0) this.numbers();
    else this.end = end;
    this.dense = end >= 0 && end <= SPARSEST_FOR_CORE * count;
  }

  /** @param {Column} rows */
  #copyFrom(rows) {
    const count = this.#count;
    if (this.#copy.length < count) this.#copy = new Int32Array(count + (count >> 2));
    const copy = (this.#source = this.#copy);
    const { limit } = this;
    for (let k = 0; k < count; k++) {
      const row = rows[k];
      if (typeof row !== 'number' || (row | 0) !== row || row < 0 || row >= limit)
        throw wrongNumber(this.#caller, `${this.#owner}rows[${k}]`, `a row number below ${limit}`, row);
      copy[k] = row;
    }
  }
}
