import { requireWritable, wrongNumber, wrongType } from '../errors.js';
import { COLUMN_TYPE_FLOAT32, COLUMN_TYPE_FLOAT64, COLUMN_TYPE_UNIFORM } from '../generated/constants.js';
import { copyOut } from './memory.js';

/** @import { Column, TypedArray } from '../types.js' */
/** @import { WasmModule } from './module.js' */
/** @import { RowsArgument } from './selection.js' */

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
export function prefixOf(column, count) {
  const longest = count + (count >> 1) + 64;
  if (column.length <= longest) return column;
  let prefix = prefixes.get(column);
  if (prefix === undefined || prefix.length < count || prefix.length > longest) {
    prefix = column.subarray(0, count + (count >> 2) + 32);
    prefixes.set(column, prefix);
  }
  return prefix;
}

/**
 * Checks that results can be written to `column`, and returns the type to compute them in.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {any} column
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
  if (kind === 'Array' && length > 0) requireWritable(caller, owner + name, column);
  return kind === 'Float32Array' ? COLUMN_TYPE_FLOAT32 : COLUMN_TYPE_FLOAT64;
}

/**
 * The JS side of `Column`. A plain array may be a proxy that runs any code, so its numbers wait in a scratch
 * array on their way in and out. A typed array runs none, and is copied straight to and from the core.
 * Under a dense list of rows it is copied whole, and the core packs and unpacks the rows.
 */
export class ColumnArgument {
  type = COLUMN_TYPE_UNIFORM;
  data = 0;
  uniform = NaN;
  /** The rows to stage, until they are. @type {RowsArgument | null} */
  #selection = null;
  /** Null where the core only writes. @type {TypedArray | null} */
  #source = null;
  /** The typed array that results go to, until it is staged. @type {TypedArray | null} */
  #target = null;
  /** Where its whole copy is, under a dense list. */
  #whole = 0;
  /** @type {Float64Array | null} */
  #scratch = null;

  /** @param {number} value */
  setUniform(value) {
    this.uniform = value;
    this.#selection = null;
  }

  /**
   * @param {RowsArgument} selection
   * @param {number} type
   * @param {unknown} [target] The column that will be written.
   */
  setRoom(selection, type, target) {
    this.type = type;
    this.#selection = selection;
    this.#target = ArrayBuffer.isView(target) ? /** @type {TypedArray} */ (target) : null;
    if (Array.isArray(target)) selection.packPlainColumns();
  }

  /**
   * @param {RowsArgument} selection
   * @param {number} type Float32 only for a Float32Array, and Int32 only for an array of integers.
   * @param {string} owner
   * @param {string} name
   * @param {Column} column It has been checked.
   */
  setSource(selection, type, owner, name, column) {
    this.setRoom(selection, type);
    if (!Array.isArray(column)) return void (this.#source = /** @type {TypedArray} */ (column));
    const { count } = selection;
    const rows = selection.packPlainColumns();
    const scratch = (this.#source = this.#scratchFor(count));
    for (let k = 0; k < count; k++) {
      const row = rows === null ? k : rows[k];
      const value = column[row];
      if (typeof value !== 'number')
        throw wrongNumber(selection.caller, `${owner}${name}[${row}]`, 'a number', value);
      scratch[k] = value;
    }
  }

  /** @param {WasmModule} module */
  stage(module) {
    const selection = this.#selection;
    const source = this.#source;
    const typed = source === this.#scratch && source !== null ? null : (source ?? this.#target);
    this.#selection = this.#source = this.#target = null;
    if (selection === null) return void (this.type = COLUMN_TYPE_UNIFORM);
    selection.stage(module);
    const { count, list } = selection;
    const shift = this.#shift();
    if (source !== null && (list === null || typed === null))
      return void (this.data = this.#copyIn(module, source, count));
    if (list !== null && list.dense && typed !== null) {
      this.#whole = this.#copyIn(module, typed, list.end);
      this.data = selection.inPlace ? this.#whole : module.stage(count << shift);
      if (source !== null && !selection.inPlace)
        module.start().gatherRows(list.address, count, this.#whole, this.data, shift === 3);
      return;
    }
    this.data = module.stage(count << shift);
    if (source === null || list === null) return;
    // A loop for each kind of array, because one that has met many kinds is slow and boxes every number.
    const { heapF32, heapF64, heapI32 } = module;
    const first = this.data >>> shift;
    const rows = list.address >>> 2;
    if (this.type === COLUMN_TYPE_FLOAT32)
      for (let k = 0; k < count; k++) heapF32[first + k] = source[heapI32[rows + k]];
    else if (shift === 2) for (let k = 0; k < count; k++) heapI32[first + k] = source[heapI32[rows + k]];
    else for (let k = 0; k < count; k++) heapF64[first + k] = source[heapI32[rows + k]];
  }

  /**
   * The results, in a scratch array that lasts until this column's next use.
   * @param {WasmModule} module
   * @param {number} count
   */
  takeOut(module, count) {
    const scratch = this.#scratchFor(count);
    copyOut(module, module.heapF64, this.data, count, scratch, 0);
    return scratch;
  }

  /**
   * Copies the results into a typed array, or holds them for `deliver`.
   * @param {WasmModule} module
   * @param {RowsArgument} selection
   * @param {any} target
   * @param {boolean} whole Whether the rows between those of a dense list may be written too.
   */
  collect(module, { count, list, inPlace }, target, whole) {
    if (Array.isArray(target)) return void this.takeOut(module, count);
    if (list === null) return copyOut(module, this.#heapOf(module), this.data, count, target, 0);
    if (whole) {
      if (!inPlace)
        module.start().scatterRows(list.address, count, this.#whole, this.data, this.#shift() === 3);
      return copyOut(module, this.#heapOf(module), this.#whole, list.end, target, 0);
    }
    const { heapF32, heapF64, heapI32 } = module;
    const first = this.data >>> this.#shift();
    const rows = list.address >>> 2;
    if (this.type === COLUMN_TYPE_FLOAT32) {
      for (let k = 0; k < count; k++) {
        const row = heapI32[rows + k];
        target[row] = heapF32[first + (inPlace ? row : k)];
      }
    } else {
      for (let k = 0; k < count; k++) {
        const row = heapI32[rows + k];
        target[row] = heapF64[first + (inPlace ? row : k)];
      }
    }
  }

  /**
   * @param {RowsArgument} selection
   * @param {unknown} target
   */
  deliver(selection, target) {
    if (!Array.isArray(target)) return;
    const { count, rows } = selection;
    const scratch = this.#scratchFor(count);
    for (let k = 0; k < count; k++) target[rows === null ? k : rows[k]] = scratch[k];
  }

  /**
   * Stages at least the first `length` rows of an array, and returns their address.
   * @param {WasmModule} module
   * @param {TypedArray} array
   * @param {number} length
   */
  #copyIn(module, array, length) {
    const prefix = prefixOf(array, length);
    const address = module.stage(Math.max(length, prefix.length) << this.#shift());
    this.#heapOf(module).set(prefix, address >>> this.#shift());
    return address;
  }

  /** From items to bytes. */
  #shift() {
    return this.type === COLUMN_TYPE_FLOAT64 ? 3 : 2;
  }

  /** @param {number} count */
  #scratchFor(count) {
    if (this.#scratch === null || this.#scratch.length < count)
      this.#scratch = new Float64Array(count + (count >> 2));
    return this.#scratch;
  }

  /** @param {WasmModule} module */
  #heapOf(module) {
    if (this.type === COLUMN_TYPE_FLOAT32) return module.heapF32;
    return this.type === COLUMN_TYPE_FLOAT64 ? module.heapF64 : module.heapI32;
  }
}
