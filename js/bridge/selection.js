import { requireObject, wrongNumber } from '../errors.js';
import {
  COLUMN_TYPE_FLOAT32,
  COLUMN_TYPE_FLOAT64,
  COLUMN_TYPE_INT32,
  MAX_ROWS,
} from '../generated/constants.js';
import { checkColumn, holdsFractions, writableType } from './columns.js';

/** @import { Column } from '../types.js' */
/** @import { ColumnArgument } from './columns.js' */
/** @import { WasmModule } from './module.js' */

/** One bit for each row number; all clear between calls. */
let listed = /* @__PURE__ */ new Int32Array(0);

/**
 * @param {Int32Array} rows
 * @param {number} count
 * @param {number} length
 * @returns {number} A row that is there twice, or -1.
 */
function findRepeat(rows, count, length) {
  if (listed.length <= length >> 5) listed = new Int32Array((length >> 4) + 1);
  let repeat = -1;
  for (let k = 0; k < count; k++) {
    const row = rows[k];
    if (listed[row >> 5] & (1 << row)) repeat = row;
    listed[row >> 5] |= 1 << row;
  }
  for (let k = 0; k < count; k++) listed[rows[k] >> 5] = 0;
  return repeat;
}

/** @param {string} kind */
const numberTypeOf = (kind) => (kind === 'Float32Array' ? COLUMN_TYPE_FLOAT32 : COLUMN_TYPE_FLOAT64);

/**
 * The JS side of `Rows`: which rows a call reads, the first `count` or the first `count` of those listed in
 * `rows`. It checks the caller's columns against them, and writes results back once nothing can fail.
 */
export class RowsArgument {
  count = 0;
  /** @type {Int32Array | null} */
  rows = null;
  /** How long a column has to be. */
  length = 0;
  caller = '';
  /** The start of its columns' names, such as 'set.'. */
  owner = '';
  /** Whether no column may be longer than that. */
  #exact = false;
  /** @type {Int32Array | null} */
  #rowsCopy = null;
  #outputCount = 0;
  /** @type {ColumnArgument[]} */
  #outputs = [];
  /** @type {unknown[]} */
  #targets = [];

  /**
   * Chooses the rows.
   * @param {string} caller
   * @param {string} owner
   * @param {string} name
   * @param {any} column The one that gives the default count.
   * @param {number | null} [count]
   * @param {Column | null} [rows]
   */
  open(caller, owner, name, column, count, rows) {
    checkColumn(caller, owner, name, column, 0);
    if (count != null && !(Number.isInteger(count) && count >= 0))
      throw wrongNumber(caller, `${owner}count`, 'a whole number', count);
    const total = count ?? rows?.length ?? column.length;
    if (total > MAX_ROWS) {
      const limit = MAX_ROWS.toLocaleString('en');
      throw new RangeError(`${caller}: ${owner}count is ${total}, over the limit of ${limit} rows`);
    }
    this.caller = caller;
    this.owner = owner;
    this.count = this.length = total | 0;
    this.rows = null;
    this.#exact = false;
    this.#outputCount = 0;
    if (rows != null) {
      checkColumn(caller, owner, 'rows', rows, count ?? 0);
      this.#selectRows(rows, column.length);
    }
    return this;
  }

  /**
   * The same from a set's `count` and `rows`.
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   * @param {string} first The name of the column that gives the default count.
   */
  openSet(caller, owner, set, first) {
    if (typeof set !== 'object' || set === null) requireObject(caller, owner.slice(0, -1), set);
    return this.open(caller, owner, first, set[first], set.count, set.rows);
  }

  /**
   * The same for a kernel, whose columns must be equally long unless the rows are limited.
   * @param {string} caller
   * @param {string} owner
   * @param {string} name
   * @param {any} column
   * @param {number | null} [count]
   * @param {Column | null} [rows]
   */
  openKernel(caller, owner, name, column, count, rows) {
    this.open(caller, owner, name, column, count, rows);
    this.#exact = count == null && rows == null;
    return this;
  }

  /**
   * A column that is read.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} column
   */
  column(argument, name, column, owner = this.owner) {
    const kind = checkColumn(this.caller, owner, name, column, this.length);
    this.#checkLength(owner, name, column);
    argument.setSource(this, numberTypeOf(kind), owner, name, column);
  }

  /**
   * A column that is read, or one number for all rows.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} values
   */
  input(argument, name, values, owner = this.owner) {
    if (typeof values === 'number') argument.setUniform(values);
    else this.column(argument, name, values, owner);
  }

  /**
   * A column of layers or ids, which stay integers if they are.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} column
   */
  integers(argument, name, column) {
    const kind = checkColumn(this.caller, this.owner, name, column, this.length);
    const type = holdsFractions(kind) ? numberTypeOf(kind) : COLUMN_TYPE_INT32;
    argument.setSource(this, type, this.owner, name, column);
  }

  /**
   * A column that is only written.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} column
   */
  output(argument, name, column, owner = this.owner) {
    argument.setRoom(this, writableType(this.caller, owner, name, column, this.length));
    this.#checkLength(owner, name, column);
    this.#outputs[this.#outputCount] = argument;
    this.#targets[this.#outputCount++] = column;
  }

  /**
   * A column that is read, and written back.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} column
   */
  inputAndOutput(argument, name, column) {
    this.output(argument, name, column);
    argument.setSource(this, argument.type, this.owner, name, column);
  }

  /** The rows need no room of their own. @param {WasmModule} _module */
  stage(_module) {}

  /**
   * Fills the columns that are written. This may run the caller's code, so take any other results out first.
   * @param {WasmModule} module
   */
  writeBack(module) {
    for (let k = 0; k < this.#outputCount; k++) this.#outputs[k].collect(module, this, this.#targets[k]);
    for (let k = 0; k < this.#outputCount; k++) {
      this.#outputs[k].deliver(this, this.#targets[k]);
      this.#targets[k] = null;
    }
  }

  /**
   * @param {string} owner
   * @param {string} name
   * @param {Column} column
   */
  #checkLength(owner, name, column) {
    if (!this.#exact || column.length === this.count) return;
    throw new RangeError(
      `${this.caller}: ${owner}${name} has ${column.length} rows, but another column has ${this.count}; give a count to use fewer`,
    );
  }

  /**
   * @param {Column} rows
   * @param {number} available The length of the first column.
   */
  #selectRows(rows, available) {
    const { caller, owner, count } = this;
    if (this.#rowsCopy === null || this.#rowsCopy.length < count)
      this.#rowsCopy = new Int32Array(count + (count >> 2));
    const copy = this.#rowsCopy;
    let highest = -1;
    let ascending = true;
    for (let k = 0; k < count; k++) {
      const row = rows[k];
      if (typeof row !== 'number' || (row | 0) !== row || row < 0 || row >= available) {
        throw wrongNumber(caller, `${owner}rows[${k}]`, `a row number below ${available}`, row);
      }
      if (row > highest) highest = row;
      else ascending = false;
      copy[k] = row;
    }
    const repeat = ascending ? -1 : findRepeat(copy, count, highest + 1);
    if (repeat >= 0) throw new RangeError(`${caller}: ${owner}rows lists row ${repeat} twice`);
    this.rows = copy;
    this.length = highest + 1;
  }
}
