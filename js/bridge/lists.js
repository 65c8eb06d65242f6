import { wrongType } from '../errors.js';
import { copyOut, heapF64, heapI32 } from './memory.js';

/**
 * The list to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function listFor(caller, out) {
  if (out == null) return { count: 0 };
  if (typeof out !== 'object' || ArrayBuffer.isView(out) || Array.isArray(out)) {
    throw wrongType(caller, 'out', 'an earlier result, {} or null', out);
  }
  return out;
}

/**
 * A refilled list gets room to spare, so that a count that creeps up does not reallocate every frame.
 * @param {unknown} old
 * @param {number} count
 */
const capacityFor = (old, count) => (old === undefined ? count : count + (count >> 1));

/**
 * `old` if it can hold `count` row numbers or ids, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function integersFor(old, count) {
  return old instanceof Int32Array && old.length >= count ? old : new Int32Array(capacityFor(old, count));
}

/**
 * `old` if it can hold `count` numbers, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function numbersFor(old, count) {
  return old instanceof Float64Array && old.length >= count ? old : new Float64Array(capacityFor(old, count));
}

/**
 * `old` or a larger array, filled with `count` integers from the core.
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 */
export function fillIntegers(old, address, count) {
  const column = integersFor(old, count);
  copyOut(heapI32, address, count, column, 0);
  return column;
}

/**
 * `old` or a larger array, filled with `count` numbers from the core.
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 */
export function fillNumbers(old, address, count) {
  const column = numbersFor(old, count);
  copyOut(heapF64, address, count, column, 0);
  return column;
}
