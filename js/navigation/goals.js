import { arrayKind, checkColumn } from '../bridge/columns.js';
import { notCoordinate, readPoint, readPoints } from '../bridge/points.js';
import { integerIn, wrongType } from '../errors.js';
import { MAX_COORDINATE, MAX_ROWS } from '../generated/constants.js';

/** @import { Column, Point } from '../types.js' */

/** The goals of a flow field as flat numbers, in an array that is kept from call to call. */
export class Goals {
  numbers = new Float64Array(0);
  count = 0;
  #point = { x: NaN, y: NaN };

  /**
   * @param {string} caller
   * @param {any} goals A point, or points in any spelling.
   */
  read(caller, goals) {
    if (typeof goals !== 'object' || goals === null)
      throw wrongType(caller, 'goals', 'a point, an array of points, or a list {count, x, y}', goals);
    if (!arrayKind(goals) && typeof goals.x !== 'object') {
      readPoint(caller, 'goals', goals, this.#point);
      this.#resize(1);
      this.numbers[0] = this.#point.x;
      this.numbers[1] = this.#point.y;
      return;
    }
    if (!arrayKind(goals)) return this.#readList(caller, goals);
    // An array of points is read with no garbage. Flat numbers, and all faults, are left to `readPoints`.
    if (this.#readArray(goals) && this.#areCoordinates()) return;
    this.numbers = readPoints(caller, 'goals', goals, 0, MAX_ROWS);
    this.count = this.numbers.length / 2;
  }

  /** @param {Point[]} points */
  #readArray(points) {
    if (points.length > MAX_ROWS) return false;
    this.#resize(points.length);
    for (let k = 0; k < this.count; k++) {
      const point = points[k];
      if (typeof point !== 'object' || point === null) return false;
      const { x, y } = point;
      if (typeof x !== 'number' || typeof y !== 'number') return false;
      this.numbers[2 * k] = x;
      this.numbers[2 * k + 1] = y;
    }
    return true;
  }

  /**
   * As in a set, a row that is not finite, or whose `layer` is 0, is parked.
   * @param {string} caller
   * @param {{ count?: number, rows?: Column, x: Column, y: Column, layer?: Column | number }} list
   */
  #readList(caller, { x: xs, y: ys, count, rows, layer }) {
    checkColumn(caller, 'goals.', 'x', xs, 0);
    const total = integerIn(caller, 'goals.count', count ?? (rows ?? xs).length, 0, MAX_ROWS);
    const needed = rows == null ? total : 0;
    if (rows != null) checkColumn(caller, 'goals.', 'rows', rows, total);
    checkColumn(caller, 'goals.', 'x', xs, needed);
    checkColumn(caller, 'goals.', 'y', ys, needed);
    if (layer != null && typeof layer !== 'number') checkColumn(caller, 'goals.', 'layer', layer, needed);
    this.#resize(total);
    this.count = 0;
    for (let k = 0; k < total; k++) {
      const row = rows == null ? k : rows[k];
      const x = xs[row];
      const y = ys[row];
      if (typeof x !== 'number' || (Math.abs(x) > MAX_COORDINATE && Number.isFinite(x)))
        throw notCoordinate(caller, `goals.x[${row}]`, xs[row]);
      if (typeof y !== 'number' || (Math.abs(y) > MAX_COORDINATE && Number.isFinite(y)))
        throw notCoordinate(caller, `goals.y[${row}]`, ys[row]);
      const bits = layer == null ? 1 : typeof layer === 'number' ? layer : layer[row];
      if (!Number.isFinite(x + y) || (bits | 0) === 0) continue;
      this.numbers[2 * this.count] = x;
      this.numbers[2 * this.count++ + 1] = y;
    }
  }

  #areCoordinates() {
    for (let k = 0; k < 2 * this.count; k++) if (!(Math.abs(this.numbers[k]) <= MAX_COORDINATE)) return false;
    return true;
  }

  /**
   * The whole array is copied in, so it may not stay far too long either.
   * @param {number} count
   */
  #resize(count) {
    const room = this.numbers.length / 2;
    if (room < count || room > 4 * count + 256) this.numbers = new Float64Array(4 * count);
    this.count = count;
  }
}
