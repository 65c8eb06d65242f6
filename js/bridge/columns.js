import { wrongNumber, wrongType } from '../errors.js';
import { copyOut, heapF32, heapF64, heapI32, mailbox } from './memory.js';
import { hot } from './module.js';

/** @import { Column, TypedArray } from '../types.js' */

// As `Column::Type` in src/spatial/set.hpp.
export const FLOAT32 = 1;
export const FLOAT64 = 2;
export const INT32 = 3;

/** Which rows a call reads: the first `count`, or the first `count` of those listed in `rows`. */
export class Selection {
  count = 0;
  /** @type {Int32Array | null} */
  rows = null;
  /** How long a column has to be. */
  length = 0;
}

/**
 * The engine's name for a typed array, from any realm; 'Array' for a plain one; else undefined.
 * @param {unknown} value
 * @returns {string | undefined}
 */
export function arrayKind(value) {
  if (!ArrayBuffer.isView(value)) return Array.isArray(value) ? 'Array' : undefined;
  const kind = /** @type {any} */ (value)[Symbol.toStringTag];
  return kind === 'DataView' || kind === 'BigInt64Array' || kind === 'BigUint64Array' ? undefined : kind;
}

/** @param {string} kind */
export function holdsFractions(kind) {
  return kind === 'Float32Array' || kind === 'Float64Array' || kind === 'Array' || kind === 'Float16Array';
}

/**
 * Checks that `column` is an array of at least `length` rows, and returns its kind.
 * @param {string} caller
 * @param {string} owner The start of the column's name, such as 'set.'; joined only for an error.
 * @param {string} name
 * @param {unknown} column
 * @param {number} length
 */
export function checkColumn(caller, owner, name, column, length) {
  const kind = arrayKind(column);
  if (!kind) throw wrongType(caller, owner + name, 'a typed array or an array of numbers', column);
  const rows = /** @type {Column} */ (column).length;
  if (rows < length)
    throw new RangeError(`${caller}: ${owner}${name} has ${rows} rows, but ${length} are needed`);
  return kind;
}

/** @type {WeakMap<TypedArray, TypedArray>} */
const prefixes = /* @__PURE__ */ new WeakMap();

/**
 * A view of at least `count` rows and not many more, kept between calls so that it is not garbage.
 * @param {TypedArray} column
 * @param {number} count
 */
function prefixOf(column, count) {
  const longest = count + (count >> 1) + 64;
  if (column.length <= longest) return column;
  let prefix = prefixes.get(column);
  if (prefix === undefined || prefix.length < count || prefix.length > longest) {
    prefix = column.subarray(0, count + (count >> 2) + 32);
    prefixes.set(column, prefix);
  }
  return prefix;
}

/** @param {number} type */
function heapOf(type) {
  return type === FLOAT32 ? heapF32 : type === FLOAT64 ? heapF64 : heapI32;
}

/**
 * @param {number} slot
 * @param {number} value
 */
export function stageUniform(slot, value) {
  mailbox[0] = value;
  hot().stageUniform(slot);
}

/**
 * Copies the selected rows of a checked column into the core, and returns their address.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {Column} column
 * @param {Selection} selection
 * @param {number} slot
 * @param {number} type FLOAT32 only for a Float32Array, INT32 only for an integer array.
 */
export function stageColumn(caller, owner, name, column, { count, rows }, slot, type) {
  if (rows === null && !Array.isArray(column)) {
    const prefix = prefixOf(/** @type {TypedArray} */ (column), count);
    const address = hot().stageColumn(slot, type, prefix.length);
    heapOf(type).set(prefix, address >>> (type === FLOAT64 ? 3 : 2));
    return address;
  }
  const address = hot().stageColumn(slot, type, count);
  // A loop for each kind of array, because one that has met many kinds is slow and boxes every number.
  if (Array.isArray(column)) {
    const heap = heapF64;
    for (let k = 0, to = address >>> 3; k < count; k++) {
      const row = rows === null ? k : rows[k];
      const value = column[row];
      if (typeof value !== 'number') throw wrongNumber(caller, `${owner}${name}[${row}]`, 'a number', value);
      heap[to + k] = value;
    }
  } else if (rows !== null) {
    if (type === FLOAT32) for (let k = 0; k < count; k++) heapF32[(address >>> 2) + k] = column[rows[k]];
    else if (type === INT32) for (let k = 0; k < count; k++) heapI32[(address >>> 2) + k] = column[rows[k]];
    else for (let k = 0; k < count; k++) heapF64[(address >>> 3) + k] = column[rows[k]];
  }
  return address;
}

/**
 * Checks that results can be written to `column`, and returns the type to compute them in.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {unknown} column
 * @param {number} length
 */
export function writableType(caller, owner, name, column, length) {
  const kind = checkColumn(caller, owner, name, column, length);
  if (!holdsFractions(kind))
    throw wrongType(
      caller,
      owner + name,
      'a Float32Array, Float64Array or plain array, to be written',
      column,
    );
  return kind === 'Float32Array' ? FLOAT32 : FLOAT64;
}

/**
 * Copies results from the core into the selected rows of a column.
 * @param {number} address
 * @param {number} type
 * @param {Selection} selection
 * @param {any} column
 */
export function writeColumn(address, type, { count, rows }, column) {
  if (Array.isArray(column)) {
    for (let k = 0; k < count; k++) column[rows === null ? k : rows[k]] = heapF64[(address >>> 3) + k];
  } else if (rows === null) copyOut(heapOf(type), address, count, column, 0);
  else if (type === FLOAT32) for (let k = 0; k < count; k++) column[rows[k]] = heapF32[(address >>> 2) + k];
  else for (let k = 0; k < count; k++) column[rows[k]] = heapF64[(address >>> 3) + k];
}
