import { arrayKind } from '../bridge/columns.js';
import { readPoints } from '../bridge/points.js';
import { Prepared } from '../bridge/shelf.js';
import { MAX_VERTICES } from '../generated/constants.js';
import { PointsCallRecord, PreparedPolygonRecord } from '../generated/records.js';

/** @import { WasmModule } from '../bridge/module.js' */
/** @import { Point, Points } from '../types.js' */

/** The core counts the real vertices, once repeats are gone. This only bounds the work before that. */
const MOST_POINTS = 4 * MAX_VERTICES;

/** The key of a hidden property by which frozen points carry their prepared form. A WeakMap is far slower. */
const PREPARED = /* @__PURE__ */ Symbol('prepared');

/**
 * For what may change: keyed by an array of points, a triangle or an ellipse. The snapshot notices a change.
 * @type {WeakMap<object, { prepared: Prepared, snapshot: Float64Array }>}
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
 * @param {WasmModule} module
 * @param {string} caller
 * @param {Float64Array} numbers
 */
export function sendPoints(module, caller, numbers) {
  const call = PointsCallRecord.take();
  call.points.set(numbers);
  return call.send(module, caller);
}

/**
 * @param {WasmModule} module
 * @param {string} caller
 * @param {number} radiusX
 * @param {number} radiusY
 */
export const prepareEllipse = (module, caller, radiusX, radiusY) =>
  module.begin(caller).prepareEllipse(radiusX, radiusY);

/** @param {WasmModule} module */
export const receivePolygon = (module) => PreparedPolygonRecord.take().receive(module).release();

/**
 * The frozen outline of a polygon that the core has just handed over. It stays prepared while it lives.
 * @param {WasmModule} module
 * @param {PreparedPolygonRecord} polygon
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf(module, { block, outline }) {
  const numbers = outline.copyTo(module, new Float64Array(2 * outline.size));
  const points = Array.from({ length: outline.size }, (_, k) =>
    Object.freeze({ x: numbers[2 * k], y: numbers[2 * k + 1] }),
  );
  return Object.freeze(
    Object.defineProperty(points, PREPARED, { value: new Prepared(block.copyBytes(module)) }),
  );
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
 * Keeps the polygon that the core has just handed over.
 * @param {WasmModule} module
 * @param {object} key
 * @param {Float64Array} snapshot
 */
function remember(module, key, snapshot) {
  const prepared = new Prepared(receivePolygon(module).block.copyBytes(module));
  cache.set(key, { prepared, snapshot });
  return prepared;
}

/**
 * @param {WasmModule} module
 * @param {string} caller
 * @param {string} name
 * @param {any} points
 * @param {object} key
 */
function preparedIfChanged(module, caller, name, points, key) {
  const known = cache.get(key);
  if (known !== undefined && arrayKind(points) && isUnchanged(points, known.snapshot)) return known.prepared;
  const snapshot = readOutline(caller, `${name}.points`, points);
  sendPoints(module, caller, snapshot).preparePolygon();
  return remember(module, key, snapshot);
}

/**
 * The prepared form of a shape's points, made again only if they have changed.
 * @param {WasmModule} module
 * @param {string} caller
 * @param {string} name
 * @param {any} points
 * @param {object} key
 * @returns {Prepared}
 */
export const preparedFor = (module, caller, name, points, key) =>
  points?.[PREPARED] ?? preparedIfChanged(module, caller, name, points, key);

/**
 * The same for another library's ellipse.
 * @param {WasmModule} module
 * @param {string} caller
 * @param {Point} radii
 * @param {object} key
 */
export function preparedEllipse(module, caller, { x: radiusX, y: radiusY }, key) {
  const known = cache.get(key);
  if (known && known.snapshot[0] === radiusX && known.snapshot[1] === radiusY) return known.prepared;
  prepareEllipse(module, caller, radiusX, radiusY);
  return remember(module, key, Float64Array.of(radiusX, radiusY));
}
