import { arrayKind } from '../bridge/columns.js';
import { readPoints } from '../bridge/points.js';
import { Prepared } from '../bridge/shelf.js';
import { MAX_VERTICES } from '../generated/constants.js';
import { geometry } from '../generated/geometry.js';
import { PointsCallRecord, PreparedPolygonRecord } from '../generated/records.js';

/** @import { Point, Points } from '../types.js' */

/** The core counts the real vertices, once repeats are gone. This only bounds the work before that. */
const MOST_POINTS = 4 * MAX_VERTICES;

/**
 * Keyed by an array of points or a triangle. The snapshot notices a change to points that are not frozen.
 * @type {WeakMap<object, { prepared: Prepared, snapshot: Float64Array | null }>}
 */
const cache = /* @__PURE__ */ new WeakMap();

/**
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 */
export const readOutline = (caller, name, points) =>
  readPoints(caller, name, points, 1, MOST_POINTS, `${MAX_VERTICES.toLocaleString('en')} vertices`);

/**
 * @param {string} caller
 * @param {Float64Array} numbers
 */
export function sendPoints(caller, numbers) {
  const call = PointsCallRecord.take();
  call.points.set(numbers);
  return call.send(geometry, caller);
}

export const receivePolygon = () => PreparedPolygonRecord.take().receive(geometry).release();

/**
 * The frozen outline of a polygon that the core has just handed over. It stays prepared while it lives.
 * @param {PreparedPolygonRecord} polygon
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf({ block, outline }) {
  const numbers = outline.copyTo(geometry, new Float64Array(2 * outline.size));
  const points = Object.freeze(
    Array.from({ length: outline.size }, (_, k) =>
      Object.freeze({ x: numbers[2 * k], y: numbers[2 * k + 1] }),
    ),
  );
  cache.set(points, { prepared: new Prepared(block.copyBytes(geometry)), snapshot: null });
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
  const snapshot = readOutline(caller, `${name}.points`, points);
  sendPoints(caller, snapshot).preparePolygon();
  const prepared = new Prepared(receivePolygon().block.copyBytes(geometry));
  cache.set(key, { prepared, snapshot });
  return prepared;
}
