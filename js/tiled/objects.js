// Turns Tiled's objects into shapes. Each is made about its own origin, and placed by a matrix.
import { finite, wrongType } from '../errors.js';
import { toRad } from '../math/angles.js';
import { Mat2D } from '../math/mat2d.js';
import {
  capsule,
  circle,
  convexHull,
  ellipse,
  polygon,
  rect,
  segment,
  transformShape,
} from '../shapes/factories.js';
import { fillOf } from './fill.js';

/** @import { OwnShape, Point } from '../types.js' */

/** The cosine and sine of each quarter turn. They are exact, so a rectangle so turned stays a rectangle. */
const QUARTER_TURNS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * Runs `make`, and says in any error which object it was about.
 * @template T
 * @param {string} subject
 * @param {() => T} make
 */
export function naming(subject, make) {
  try {
    return make();
  } catch (cause) {
    const Kind = [RangeError, TypeError].find((Kind) => cause instanceof Kind) ?? Error;
    throw new Kind(`${subject} cannot be a shape: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * A field that is left out is 0.
 * @param {any} object
 * @param {string} field
 */
export const numberOf = (object, field) =>
  finite('object', field, object[field] === undefined ? 0 : object[field]);

/** @param {number} x @param {number} y */
export const translation = (x, y) => new Mat2D(1, 0, 0, 1, x, y);

/**
 * From an object's own frame to its layer's.
 * @param {any} object
 */
export function placementOf(object) {
  const [x, y, degrees] = ['x', 'y', 'rotation'].map((field) => numberOf(object, field));
  if (degrees % 90 !== 0) return Mat2D.fromTransform(x, y, toRad(degrees));
  const [cos, sin] = QUARTER_TURNS[(degrees / 90) & 3];
  return new Mat2D(cos, sin, 0 - sin, cos, x, y);
}

/**
 * The ellipse or capsule that fills a rectangle from (0, 0).
 * @param {boolean} isEllipse
 * @param {number} width
 * @param {number} height
 * @param {boolean} stretched It is about to be stretched unevenly, which only a polygon can be.
 * @returns {OwnShape}
 */
function roundShape(isEllipse, width, height, stretched) {
  const [x, y] = [width / 2, height / 2];
  const [radiusX, radiusY] = [Math.abs(x), Math.abs(y)];
  if (radiusX === radiusY && !(stretched && radiusX > 0)) return circle(x, y, radiusX);
  if (isEllipse) return ellipse(x, y, radiusX, radiusY);
  const radius = Math.min(radiusX, radiusY);
  const [dx, dy] = [radiusX - radius, radiusY - radius];
  if (!stretched) return capsule(x - dx, y - dy, x + dx, y + dy, radius);
  const { points } = ellipse(0, 0, radius, radius);
  return convexHull(
    [-1, 1].flatMap((end) => points.map((p) => ({ x: x + end * dx + p.x, y: y + end * dy + p.y }))),
  );
}

/**
 * @param {any} polyline
 * @param {Mat2D} matrix
 */
function segmentsOf(polyline, matrix) {
  if (!Array.isArray(polyline) || polyline.length === 0)
    throw wrongType('object', 'polyline', 'an array of at least one point', polyline);
  /** @type {Point[]} */
  const points = polyline.map((point) => matrix.apply({ x: numberOf(point, 'x'), y: numberOf(point, 'y') }));
  if (points.length === 1) return [circle(points[0].x, points[0].y, 0)];
  return points.slice(1).map(({ x, y }, k) => segment(points[k].x, points[k].y, x, y));
}

/**
 * One polygon, or several if the outline touches or crosses itself.
 * @param {Point[]} points
 */
function polygonsOf(points) {
  try {
    return [polygon(points)];
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('crosses'))) throw error;
    const outline = points.map(({ x, y }) => ({ x: finite('object', 'x', x), y: finite('object', 'y', y) }));
    return fillOf(outline).map((piece) => polygon(piece));
  }
}

/**
 * The shapes of an object that is not a tile.
 * @param {any} object
 * @param {Mat2D} parent From the frame that the object is in, to the one wanted.
 * @param {boolean} [stretched] Whether `parent` stretches unevenly.
 * @returns {OwnShape[]}
 */
export function shapesOfObject(object, parent, stretched = false) {
  if (object.text) return [];
  const matrix = placementOf(object).prepend(parent);
  if (object.polyline) return segmentsOf(object.polyline, matrix);
  if (object.polygon) return polygonsOf(object.polygon).map((shape) => transformShape(shape, matrix));
  if (object.point) return [circle(matrix.tx, matrix.ty, 0)];
  const [width, height] = [numberOf(object, 'width'), numberOf(object, 'height')];
  const round = object.ellipse || object.capsule;
  return [
    transformShape(
      round ? roundShape(object.ellipse, width, height, stretched) : rect(0, 0, width, height),
      matrix,
    ),
  ];
}
