import { arrayKind } from '../bridge/columns.js';
import { heapF64, mailbox } from '../bridge/memory.js';
import { stagePoints } from '../bridge/points.js';
import { core } from '../bridge/module.js';
import { Prepared } from '../bridge/shelf.js';

/** @import { Point, Points } from '../types.js' */

/** The core counts the real vertices, once repeats are gone. This only bounds the work before that. */
const MOST_POINTS = 16384;

/**
 * Keyed by an array of points or a triangle. The snapshot notices a change to points that are not frozen.
 * @type {WeakMap<object, { prepared: Prepared, snapshot: Float64Array | null }>}
 */
const cache = /* @__PURE__ */ new WeakMap();

/**
 * Copies points into the core, and returns the address of the prepared block.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 */
export function prepare(caller, name, points) {
  return core().preparePolygon(stagePoints(caller, name, points, 1, MOST_POINTS, '4,096 vertices'));
}

/**
 * The frozen outline of a block that the core has just handed over. It stays prepared while it lives.
 * @param {number} address
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf(address) {
  const first = (address >>> 3) + mailbox[1];
  const points = Object.freeze(
    Array.from({ length: mailbox[2] }, (_, k) =>
      Object.freeze({ x: heapF64[first + 2 * k], y: heapF64[first + 2 * k + 1] }),
    ),
  );
  cache.set(points, { prepared: new Prepared(address), snapshot: null });
  return points;
}

/**
 * @param {any} points
 * @param {Float64Array} snapshot
 */
function isUnchanged(points, snapshot) {
  const flat = typeof points[0] === 'number';
  if (points.length * (flat ? 1 : 2) !== snapshot.length) return false;
  for (let k = 0; k < snapshot.length; k += 2) {
    const same = flat
      ? points[k] === snapshot[k] && points[k + 1] === snapshot[k + 1]
      : points[k >> 1]?.x === snapshot[k] && points[k >> 1].y === snapshot[k + 1];
    if (!same) return false;
  }
  return true;
}

/**
 * The prepared form of a shape's points, made again only if they have changed.
 * @param {string} caller
 * @param {string} name
 * @param {any} points
 * @param {object} key
 */
export function preparedFor(caller, name, points, key) {
  const known = cache.get(key);
  if (
    known !== undefined &&
    (known.snapshot === null || (arrayKind(points) && isUnchanged(points, known.snapshot)))
  )
    return known.prepared;
  const prepared = new Prepared(prepare(caller, `${name}.points`, points));
  const flat =
    typeof points[0] === 'number' ? points : points.flatMap((/** @type {Point} */ { x, y }) => [x, y]);
  cache.set(key, { prepared, snapshot: Float64Array.from(flat) });
  return prepared;
}
