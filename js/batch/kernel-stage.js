import {
  checkColumn,
  FLOAT32,
  FLOAT64,
  Selection,
  stageColumn,
  stageUniform,
  writableType,
  writeColumn,
} from '../bridge/columns.js';
import { requireObject } from '../errors.js';
import { begin, hot } from '../bridge/module.js';
import { select } from '../bridge/selection.js';

// As `output` in bindings/staging.hpp.
const FIRST_OUTPUT = 9;
const MOST_OUTPUTS = 4;

/** Copies a kernel's columns in, slot after slot, and its results out once nothing can fail. */
class KernelStage {
  selection = new Selection();
  caller = '';
  /** Whether the rows were limited. If not, every column must be as long as the first. */
  limited = false;
  inputs = 0;
  outputs = 0;
  /** @type {any[]} */
  targets = new Array(MOST_OUTPUTS).fill(null);
  addresses = new Uint32Array(MOST_OUTPUTS);
  types = new Uint8Array(MOST_OUTPUTS);

  /**
   * Chooses the rows, and returns their count.
   * @param {string} caller
   * @param {string} owner
   * @param {string} name
   * @param {any} column The one that gives the default count.
   * @param {number | undefined} count
   * @param {any} [rows]
   */
  open(caller, owner, name, column, count, rows) {
    begin(caller);
    checkColumn(caller, owner, name, column, 0);
    this.caller = caller;
    this.limited = count != null || rows != null;
    this.inputs = this.outputs = 0;
    return select(caller, owner, count, rows, column.length, this.selection).count;
  }

  /**
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   * @param {string} first
   * @param {number | undefined} count
   */
  openSet(caller, owner, set, first, count) {
    if (typeof set !== 'object' || set === null) requireObject(caller, owner.slice(0, -1), set);
    return this.open(caller, owner, first, set[first], count ?? set.count, set.rows);
  }

  /**
   * @param {string} owner
   * @param {string} name
   * @param {any} column
   */
  checkLength(owner, name, { length }) {
    const { count } = this.selection;
    if (!this.limited && length !== count) {
      throw new RangeError(
        `${this.caller}: ${owner}${name} has ${length} rows, but another column has ${count}; give a count to use fewer`,
      );
    }
  }

  /**
   * @param {string} owner
   * @param {string} name
   * @param {any} values A column, or one number for all rows.
   */
  input(owner, name, values) {
    const { caller, selection } = this;
    if (typeof values === 'number') return stageUniform(this.inputs++, values);
    const kind = checkColumn(caller, owner, name, values, selection.length);
    this.checkLength(owner, name, values);
    stageColumn(
      caller,
      owner,
      name,
      values,
      selection,
      this.inputs++,
      kind === 'Float32Array' ? FLOAT32 : FLOAT64,
    );
  }

  /**
   * A column that is read, and written back.
   * @param {string} owner
   * @param {string} name
   * @param {any} column
   */
  inputAndOutput(owner, name, column) {
    const type = this.expect(owner, name, column);
    this.addresses[this.outputs++] = stageColumn(
      this.caller,
      owner,
      name,
      column,
      this.selection,
      this.inputs++,
      type,
    );
  }

  /**
   * @param {string} owner
   * @param {string} name
   * @param {any} column
   */
  output(owner, name, column) {
    const type = this.expect(owner, name, column);
    this.addresses[this.outputs] = hot().stageColumn(FIRST_OUTPUT + this.outputs, type, this.selection.count);
    this.outputs++;
  }

  /** @param {any} out */
  outputVectors(out) {
    requireObject(this.caller, 'out', out);
    this.output('out.', 'x', out.x);
    this.output('out.', 'y', out.y);
  }

  /**
   * @param {string} owner
   * @param {string} name
   * @param {any} column
   */
  expect(owner, name, column) {
    const type = writableType(this.caller, owner, name, column, this.selection.length);
    this.checkLength(owner, name, column);
    this.targets[this.outputs] = column;
    return (this.types[this.outputs] = type);
  }

  close() {
    for (let k = 0; k < this.outputs; k++) {
      writeColumn(this.addresses[k], this.types[k], this.selection, this.targets[k]);
      this.targets[k] = null;
    }
  }
}

export const kernel = /* @__PURE__ */ new KernelStage();
