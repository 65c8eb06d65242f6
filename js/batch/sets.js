import {
  checkColumn,
  FLOAT32,
  FLOAT64,
  holdsFractions,
  INT32,
  Selection,
  stageColumn,
  stageUniform,
} from '../bridge/columns.js';
import { requireObject, wrongNumber } from '../errors.js';
import { setNames } from '../bridge/failures.js';
import { heapI32 } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';
import { select } from '../bridge/selection.js';

/** @import { Column } from '../types.js' */

// As `Slot` in bindings/staging.hpp.
export const X = 0;
export const Y = 1;
export const WIDTH = 2;
export const HEIGHT = 3;
export const LAYER = 4;
const MASK = 5;
const NUMBERS = 6;
export const EXTRA_X = 7;
export const EXTRA_Y = 8;
const SLOTS_PER_SET = 9;

/** Copies one argument of a batch call into the core, column by column. */
class SetStage {
  selection = new Selection();
  caller = '';
  owner = '';

  /** @param {number} argument 0 or 1. */
  constructor(argument) {
    this.argument = argument;
  }

  /**
   * Chooses the rows.
   * @param {string} caller
   * @param {string} owner The argument's name and a dot.
   * @param {any} set
   * @param {string} first The column whose length is the default count.
   */
  open(caller, owner, set, first) {
    if (typeof set !== 'object' || set === null) requireObject(caller, owner.slice(0, -1), set);
    this.openColumn(caller, owner, first, set[first], set.count, set.rows);
  }

  /**
   * The same, for columns that are separate arguments.
   * @param {string} caller
   * @param {string} owner
   * @param {string} name
   * @param {Column} column
   * @param {number | undefined} count
   * @param {Column | null} rows
   */
  openColumn(caller, owner, name, column, count, rows) {
    this.caller = caller;
    this.owner = setNames[this.argument] = owner;
    checkColumn(caller, owner, name, column, 0);
    select(caller, owner, count, rows, column.length, this.selection);
  }

  /**
   * @param {number} slot
   * @param {string} name
   * @param {Column} column
   * @returns {number} The copy's address.
   */
  column(slot, name, column) {
    const { caller, owner, selection } = this;
    const kind = checkColumn(caller, owner, name, column, selection.length);
    const bits = (slot === LAYER || slot === MASK) && !holdsFractions(kind);
    const type = bits ? INT32 : kind === 'Float32Array' ? FLOAT32 : FLOAT64;
    return stageColumn(caller, owner, name, column, selection, this.argument * SLOTS_PER_SET + slot, type);
  }

  /**
   * @param {number} slot
   * @param {string} name
   * @param {Column | number} values
   */
  columnOrNumber(slot, name, values) {
    if (typeof values === 'number') stageUniform(this.argument * SLOTS_PER_SET + slot, values);
    else this.column(slot, name, values);
  }

  /**
   * Copies `radius`, or `width` and `height`, and returns whether the rows are circles.
   * @param {any} set
   * @param {boolean} optional Whether a set with no size is a set of points.
   */
  size(set, optional) {
    const { caller, owner } = this;
    const { radius } = set;
    const width = set.width ?? set.w;
    if (width != null) {
      if (radius != null)
        throw new TypeError(`${caller}: ${owner}radius and ${owner}width are both given; keep one`);
      this.columnOrNumber(WIDTH, 'width', width);
      this.columnOrNumber(HEIGHT, 'height', set.height ?? set.h);
      return false;
    }
    if (radius == null && !optional) {
      throw new TypeError(
        `${caller}: ${owner}radius, or width and height, must be given (radius: 0 for points)`,
      );
    }
    if (typeof radius === 'number' && radius < 0 && radius > -Infinity) {
      throw wrongNumber(caller, `${owner}radius`, 'at least 0', radius);
    }
    this.columnOrNumber(WIDTH, 'radius', radius ?? 0);
    this.columnOrNumber(HEIGHT, 'height', 0);
    return true;
  }

  /**
   * Copies the layers and row numbers, and completes the set.
   * @param {any} set
   * @param {boolean} round
   */
  close(set, round) {
    const { count, rows } = this.selection;
    this.columnOrNumber(LAYER, 'layer', set.layer ?? 1);
    this.columnOrNumber(MASK, 'mask', set.mask ?? -1);
    if (rows !== null) {
      const first = hot().stageColumn(this.argument * SLOTS_PER_SET + NUMBERS, INT32, count) >>> 2;
      for (let k = 0; k < count; k++) heapI32[first + k] = rows[k];
    }
    hot().stageSet(this.argument, count, round ? 1 : 0, rows === null ? 0 : 1);
    return count;
  }

  /**
   * Completes a set of points, whatever size it has.
   * @param {any} set
   */
  closeAsPoints(set) {
    this.columnOrNumber(WIDTH, 'radius', 0);
    this.columnOrNumber(HEIGHT, 'height', 0);
    this.close(set, true);
  }

  /**
   * Copies a whole set of circles or rectangles, and returns its count.
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   * @param {boolean} [orPoints]
   */
  shapes(caller, owner, set, orPoints = false) {
    this.open(caller, owner, set, 'x');
    this.column(X, 'x', set.x);
    this.column(Y, 'y', set.y);
    return this.close(set, this.size(set, orPoints));
  }
}

export const firstSet = /* @__PURE__ */ new SetStage(0);
export const secondSet = /* @__PURE__ */ new SetStage(1);
