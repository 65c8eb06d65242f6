import { requireWritable, wrongType } from '../errors.js';
import { copyOut } from './memory.js';

/** @import { WasmModule } from './module.js' */

/** Up to here, a loop that has met only one kind of array is the fastest copy. */
const LONGEST_LOOP = 32;

/**
 * The list to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @param {unknown} [set] An input, whose `count` and columns a list would overwrite.
 * @param {unknown} [otherSet]
 * @returns {any}
 */
export function listFor(caller, out, set, otherSet) {
  if (out == null) return { count: 0 };
  if (typeof out !== 'object' || ArrayBuffer.isView(out) || Array.isArray(out)) {
    throw wrongType(caller, 'out', 'an earlier result, {} or null', out);
  }
  if (out === set || out === otherSet)
    throw new TypeError(`${caller}: out is one of the inputs; pass an earlier result, {} or null`);
  requireWritable(caller, 'out', out);
  return out;
}

/**
 * An earlier result in the place of the options before `out` would pass for no options, and never be refilled.
 * @param {string} caller
 * @param {string} name
 * @param {any} options
 */
export function refuseList(caller, name, options) {
  if (options?.count !== undefined) throw misplacedResult(caller, name);
}

/**
 * @param {string} caller
 * @param {string} name The argument that it was passed as.
 */
export function misplacedResult(caller, name) {
  return new TypeError(`${caller}: ${name} is an earlier result; to refill it, pass null before it`);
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
export function integersFor(old, count, spare = 0) {
  if (old instanceof Int32Array && old.length >= count) return old;
  return new Int32Array(capacityFor(old, count + spare));
}

/**
 * `old` if it can hold `count` numbers, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function numbersFor(old, count, spare = 0) {
  if (old instanceof Float64Array && old.length >= count) return old;
  return new Float64Array(capacityFor(old, count + spare));
}

/**
 * `old` or a larger array, filled with `count` integers from the core.
 * @param {WasmModule} module
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 * @param {number} spare
 */
export function fillIntegers(module, old, address, count, spare) {
  const column = integersFor(old, count, spare);
  const heap = module.heapI32;
  if (count > LONGEST_LOOP) copyOut(module, heap, address, count, column, 0);
  else for (let k = 0; k < count; k++) column[k] = heap[(address >>> 2) + k];
  return column;
}

/**
 * `old` or a larger array, filled with `count` numbers from the core.
 * @param {WasmModule} module
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 * @param {number} spare
 */
export function fillNumbers(module, old, address, count, spare) {
  const column = numbersFor(old, count, spare);
  const heap = module.heapF64;
  if (count > LONGEST_LOOP) copyOut(module, heap, address, count, column, 0);
  else for (let k = 0; k < count; k++) column[k] = heap[(address >>> 3) + k];
  return column;
}
