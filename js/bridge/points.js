import { arrayKind, FLOAT64 } from './columns.js';
import { wrongNumber, wrongType } from '../errors.js';
import { heapF64 } from './memory.js';
import { hot } from './module.js';

/** @import { Points } from '../types.js' */

/** Products of four coordinates must not overflow. */
export const MAX_COORDINATE = 1e50;

/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export const notCoordinate = (caller, name, value) =>
  wrongNumber(caller, name, 'a finite number within ±1e50', value);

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
 * Copies `[{x, y}, …]` or flat numbers into slot 0, and returns how many points they are.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 * @param {number} least
 * @param {number} most
 * @param {string} [limit] How to word `most`.
 */
export function stagePoints(caller, name, points, least, most, limit) {
  if (!arrayKind(points)) throw wrongType(caller, name, 'an array of {x, y} or of flat numbers', points);
  const items = /** @type {any} */ (points);
  const flat = typeof items[0] === 'number';
  if (flat && items.length % 2 === 1)
    throw new RangeError(
      `${caller}: ${name} has ${items.length} numbers, but needs an x and a y for each point`,
    );
  const count = flat ? items.length / 2 : items.length;
  if (count < least)
    throw new RangeError(`${caller}: ${name} has ${count} points, but needs at least ${least}`);
  if (count > most)
    throw new RangeError(
      `${caller}: ${name} has ${count} points, over the limit of ${limit ?? most.toLocaleString('en')}`,
    );
  const first = hot().stageColumn(0, FLOAT64, 2 * count) >>> 3;
  for (let k = 0; k < 2 * count; k++) {
    const value = flat ? items[k] : k & 1 ? items[k >> 1]?.y : items[k >> 1]?.x;
    if (!isCoordinate(value))
      throw notCoordinate(caller, flat ? `${name}[${k}]` : `${name}[${k >> 1}].${'xy'[k & 1]}`, value);
    heapF64[first + k] = value;
  }
  return count;
}
