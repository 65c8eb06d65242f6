import { requireObject, wrongNumber, wrongType } from '../errors.js';
import {
  COLUMN_TYPE_FLOAT32,
  COLUMN_TYPE_FLOAT64,
  COLUMN_TYPE_INT32,
  MAX_ROWS,
} from '../generated/constants.js';
import { checkColumn, holdsFractions, writableType } from './columns.js';
import { RowList } from './row-list.js';

/** @import { Column } from '../types.js' */
/** @import { ColumnArgument } from './columns.js' */
/** @import { WasmModule } from './module.js' */

/** @param {string} kind */
const numberTypeOf = (kind) => (kind === 'Float32Array' ? COLUMN_TYPE_FLOAT32 : COLUMN_TYPE_FLOAT64);

/**
 * @param {any} a
 * @param {any} b
 */
const shareBytes = (a, b) =>
  a.buffer === b.buffer &&
  a.byteOffset < b.byteOffset + b.byteLength &&
  b.byteOffset < a.byteOffset + a.byteLength;

/**
 * The JS side of `Rows`: which rows a call reads, the first `count` or the first `count` of those listed in
 * `rows`. It checks the caller's columns against them, and writes results back once nothing can fail.
 *
 * The core sees listed rows packed together, in the list's order. A function that can also work on whole
 * columns says so with `allowInPlace`, and then gets those wherever that saves time.
 */
export class RowsArgument {
  count = 0;
  /** @type {RowList | null} */
  list = null;
  /** Whether the staged columns are whole, and not packed. */
  inPlace = false;
  caller = '';
  /** The start of its columns' names, such as 'set.'. */
  owner = '';
  /** Whether no column may be longer than `count`. */
  #exact = false;
  #mayStayInPlace = false;
  #hasPlainColumn = false;
  #isStaged = false;
  /** @type {RowList | null} */
  #spareList = null;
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
    this.count = total | 0;
    this.list = null;
    this.inPlace = this.#hasPlainColumn = this.#exact = this.#mayStayInPlace = this.#isStaged = false;
    this.#outputCount = 0;
    if (rows != null) {
      const kind = checkColumn(caller, owner, 'rows', rows, count ?? 0);
      this.list = (this.#spareList ??= new RowList()).open(
        caller,
        owner,
        rows,
        kind,
        this.count,
        column.length,
      );
    }
    return this;
  }

  /** The listed row numbers, if there is a list. */
  get rows() {
    return this.list === null ? null : this.list.numbers();
  }

  /** How long a column has to be. */
  get length() {
    if (this.list === null) return this.count;
    this.list.numbers();
    return this.list.end;
  }

  /** Notes a plain array, which is packed and unpacked here and never in the core, and returns `rows`. */
  packPlainColumns() {
    this.#hasPlainColumn = true;
    return this.rows;
  }

  /** For a Set, only the last of a call's sets may ask, since a module keeps one listing. */
  allowInPlace() {
    this.#mayStayInPlace = true;
  }

  /**
   * Chooses the rows by a set's `count` and `rows`.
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
    const kind = checkColumn(this.caller, owner, name, column, this.#lengthFor(column));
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
    else if (values == null)
      throw wrongType(this.caller, owner + name, 'a number, or an array with one for each row', values);
    else this.column(argument, name, values, owner);
  }

  /**
   * A column of layers or ids, which stay integers if they are.
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {any} column
   */
  integers(argument, name, column) {
    const kind = checkColumn(this.caller, this.owner, name, column, this.#lengthFor(column));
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
    argument.setRoom(this, writableType(this.caller, owner, name, column, this.#lengthFor(column)), column);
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

  /**
   * Stages the list, if there is one, for the first of its columns to ask.
   * @param {WasmModule} module
   */
  stage(module) {
    if (this.list === null || this.#isStaged) return;
    this.#isStaged = true;
    this.list.stage(module);
    this.inPlace = this.#mayStayInPlace && this.list.dense && !this.#hasPlainColumn;
  }

  /**
   * Fills the columns that are written. This may run the caller's code, so take any other results out first.
   * @param {WasmModule} module
   */
  writeBack(module) {
    const whole = this.list !== null && this.list.dense && this.#ownsTargets();
    for (let k = 0; k < this.#outputCount; k++)
      this.#outputs[k].collect(module, this, this.#targets[k], whole);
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
   * A length that holds every row. If the column is as long as the first, the list need not be checked yet.
   * @param {any} column
   */
  #lengthFor(column) {
    return this.list !== null && column?.length >= this.list.limit ? this.list.limit : this.length;
  }

  /** Whether the rows that are not listed may be written with the values that they had: no other thread or column has them. */
  #ownsTargets() {
    for (let k = 0; k < this.#outputCount; k++) {
      const target = /** @type {any} */ (this.#targets[k]);
      if (!ArrayBuffer.isView(target) || !(target.buffer instanceof ArrayBuffer)) return false;
      for (let before = 0; before < k; before++) if (shareBytes(target, this.#targets[before])) return false;
    }
    return true;
  }
}
