import { wrongNumber, wrongType } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { arrayKind, checkColumn } from './columns.js';

/** @import { Point, Points } from '../types.js' */

/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export const notCoordinate = (caller, name, value) =>
  wrongNumber(caller, name, 'a finite number within +/-1e50', value);

/** @param {unknown} value */
export const isCoordinate = (value) => typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function coordinate(caller, name, value) {
  if (!isCoordinate(value)) throw notCoordinate(caller, name, value);
  return value;
}

/**
 * Checks a point, and copies it into a record's vector.
 * @param {string} caller
 * @param {string} name
 * @param {Point} point
 * @param {Point} vector
 */
export function readPoint(caller, name, point, vector) {
  if (typeof point !== 'object' || point === null)
    throw wrongType(caller, name, 'an object with x and y', point);
  const { x, y } = point;
  // Checked in place: a number that is passed to a function that is not inlined becomes garbage.
  if (typeof x !== 'number' || !(Math.abs(x) <= MAX_COORDINATE))
    throw notCoordinate(caller, `${name}.x`, point.x);
  if (typeof y !== 'number' || !(Math.abs(y) <= MAX_COORDINATE))
    throw notCoordinate(caller, `${name}.y`, point.y);
  vector.x = x;
  vector.y = y;
}

/**
 * How many points there are, and the value and name of their k-th number.
 * @param {string} caller
 * @param {string} name
 * @param {any} points
 * @returns {[count: number, valueAt: (k: number) => any, nameAt: (k: number) => string]}
 */
function spellingOf(caller, name, points) {
  if (!arrayKind(points)) {
    if (!arrayKind(points?.x))
      throw wrongType(caller, name, 'an array of {x, y} or of flat numbers, or a list {count, x, y}', points);
    const { x, y, rows, count = (rows ?? x).length } = points;
    if (!Number.isInteger(count)) throw wrongNumber(caller, `${name}.count`, 'a whole number', count);
    if (rows != null) checkColumn(caller, `${name}.`, 'rows', rows, count);
    checkColumn(caller, `${name}.`, 'x', x, rows == null ? count : 0);
    checkColumn(caller, `${name}.`, 'y', y, rows == null ? count : 0);
    const rowOf = (/** @type {number} */ k) => (rows == null ? k >> 1 : rows[k >> 1]);
    return [count, (k) => (k & 1 ? y : x)[rowOf(k)], (k) => `${name}.${'xy'[k & 1]}[${rowOf(k)}]`];
  }
  if (typeof points[0] !== 'number') {
    const valueAt = (/** @type {number} */ k) => (k & 1 ? points[k >> 1]?.y : points[k >> 1]?.x);
    return [points.length, valueAt, (k) => `${name}[${k >> 1}].${'xy'[k & 1]}`];
  }
  if (points.length % 2 === 1)
    throw new RangeError(
      `${caller}: ${name} has ${points.length} numbers, but needs an x and a y for each point`,
    );
  return [points.length / 2, (k) => points[k], (k) => `${name}[${k}]`];
}

/**
 * Checks points in any spelling, and returns a copy as flat numbers.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 * @param {number} least
 * @param {number} most
 * @param {string} [limit] How to word `most`.
 */
export function readPoints(caller, name, points, least, most, limit) {
  const [count, valueAt, nameAt] = spellingOf(caller, name, points);
  if (count < least)
    throw new RangeError(`${caller}: ${name} has ${count} points, but needs at least ${least}`);
  if (count > most)
    throw new RangeError(
      `${caller}: ${name} has ${count} points, over the limit of ${limit ?? most.toLocaleString('en')}`,
    );
  const numbers = new Float64Array(2 * count);
  for (let k = 0; k < numbers.length; k++) {
    const value = valueAt(k);
    if (!isCoordinate(value)) throw notCoordinate(caller, nameAt(k), value);
    numbers[k] = value;
  }
  return numbers;
}
