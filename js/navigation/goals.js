import { arrayKind } from '../bridge/columns.js';
import { readPoint, readPoints } from '../bridge/points.js';
import { wrongType } from '../errors.js';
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
    // The usual spellings are read with no garbage. The rest, and all faults, are left to `readPoints`.
    if ((arrayKind(goals) ? this.#readArray(goals) : this.#readList(goals)) && this.#areCoordinates()) return;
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

  /** @param {{ count?: number, rows?: Column, x: Column, y: Column }} list */
  #readList({ x: xs, y: ys, count, rows }) {
    if (!arrayKind(xs) || !arrayKind(ys) || rows != null) return false;
    const total = count ?? xs.length;
    if (!Number.isInteger(total) || total < 0 || total > MAX_ROWS) return false;
    this.#resize(total);
    for (let k = 0; k < total; k++) {
      const x = xs[k];
      const y = ys[k];
      if (typeof x !== 'number' || typeof y !== 'number') return false;
      this.numbers[2 * k] = x;
      this.numbers[2 * k + 1] = y;
    }
    return true;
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
