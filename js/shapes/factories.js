import { optionalObject, wrongNumber } from '../errors.js';
import { coordinate, readPoints } from '../bridge/points.js';
import { shapes } from '../generated/shapes.js';
import { TransformShapeCallRecord } from '../generated/records.js';
import { readMatrix } from '../math/mat2d.js';
import { outlineOf, prepareEllipse, readOutline, receivePolygon, sendPoints } from './prepared-polygons.js';
import { readShape } from './shape-reader.js';
import { receiveShape } from './shape-writer.js';

/** @import { BoxShape, CapsuleShape, CircleShape, MatrixLike, OwnShape, Points, PolygonShape, RectShape, SegmentShape, Shape } from '../types.js' */

const MOST_HULL_POINTS = 1048576;

/**
 * @param {string} caller
 * @param {number} radius
 * @param {string} [name]
 */
function checkedRadius(caller, radius, name = 'radius') {
  if (coordinate(caller, name, radius) < 0) throw wrongNumber(caller, name, 'at least 0', radius);
  return radius;
}

/**
 * A circle. With radius 0 it is a point.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @returns {CircleShape}
 * @example
 * circle(1, 2, 3); // => { type: 'circle', x: 1, y: 2, radius: 3 }
 */
export function circle(x, y, radius) {
  return {
    type: 'circle',
    x: coordinate('circle', 'x', x),
    y: coordinate('circle', 'y', y),
    radius: checkedRadius('circle', radius),
  };
}

/**
 * An upright rectangle from its top-left corner. A negative size extends left or up.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @returns {RectShape}
 * @example
 * contains(rect(10, 10, -4, -4), { x: 7, y: 7 }); // => true
 */
export function rect(x, y, width, height) {
  return {
    type: 'rectangle',
    x: coordinate('rect', 'x', x),
    y: coordinate('rect', 'y', y),
    width: coordinate('rect', 'width', width),
    height: coordinate('rect', 'height', height),
  };
}

/**
 * A rectangle turned about its centre (x, y).
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} [rotation]
 * @returns {BoxShape}
 * @example
 * bounds(box(0, 0, 8, 2, Math.PI / 2)); // => rect(-1, -4, 2, 8)
 */
export function box(x, y, width, height, rotation = 0) {
  return {
    type: 'box',
    x: coordinate('box', 'x', x),
    y: coordinate('box', 'y', y),
    width: coordinate('box', 'width', width),
    height: coordinate('box', 'height', height),
    rotation: coordinate('box', 'rotation', rotation),
  };
}

/**
 * A line segment. Its `x`, `y` is the first end, and `dx`, `dy` leads to the second.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {SegmentShape}
 * @example
 * segment(1, 1, 4, 5); // => { x: 1, y: 1, dx: 3, dy: 4 }
 */
export function segment(x1, y1, x2, y2) {
  return {
    type: 'segment',
    x: coordinate('segment', 'x1', x1),
    y: coordinate('segment', 'y1', y1),
    dx: coordinate('segment', 'x2', x2) - x1,
    dy: coordinate('segment', 'y2', y2) - y1,
  };
}

/**
 * A segment with a radius.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 * @returns {CapsuleShape}
 * @example
 * bounds(capsule(0, 0, 0, 10, 2)); // => rect(-2, -2, 4, 14)
 */
export function capsule(x1, y1, x2, y2, radius) {
  return {
    type: 'capsule',
    x: coordinate('capsule', 'x1', x1),
    y: coordinate('capsule', 'y1', y1),
    dx: coordinate('capsule', 'x2', x2) - x1,
    dy: coordinate('capsule', 'y2', y2) - y1,
    radius: checkedRadius('capsule', radius),
  };
}

/**
 * The polygon that the core has just prepared.
 * @param {number} x
 * @param {number} y
 * @param {number} rotation
 * @returns {PolygonShape}
 */
const placed = (x, y, rotation) => ({
  type: 'placedPolygon',
  x,
  y,
  rotation,
  points: outlineOf(shapes, receivePolygon(shapes)),
});

/**
 * A convex or concave polygon of up to 4,096 vertices, in either winding. It is prepared once, here. Its
 * `points` are frozen, without repeated or collinear ones; they turn about (x, y).
 * @param {Points} points
 * @param {{ x?: number, y?: number, rotation?: number }} [place]
 * @returns {PolygonShape}
 * @example
 * const ramp = polygon([0, 10, 10, 10, 10, 0], { x: 100 });
 * contains(ramp, { x: 108, y: 8 }); // => true
 */
export function polygon(points, place) {
  optionalObject('polygon', 'place', place);
  const x = coordinate('polygon', 'x', place?.x ?? 0);
  const y = coordinate('polygon', 'y', place?.y ?? 0);
  const rotation = coordinate('polygon', 'rotation', place?.rotation ?? 0);
  sendPoints(shapes, 'polygon', readOutline('polygon', 'points', points)).preparePolygon();
  return placed(x, y, rotation);
}

/**
 * The smallest convex polygon around the points.
 * @param {Points} points
 * @returns {PolygonShape}
 * @example
 * convexHull([0, 0, 4, 0, 1, 1, 0, 4]).points.length; // => 3
 */
export function convexHull(points) {
  sendPoints(
    shapes,
    'convexHull',
    readPoints('convexHull', 'points', points, 1, MOST_HULL_POINTS),
  ).prepareHull();
  return placed(0, 0, 0);
}

/**
 * An ellipse about its centre (x, y), as a polygon that is within 0.25% of the larger radius.
 * @param {number} x
 * @param {number} y
 * @param {number} radiusX
 * @param {number} radiusY
 * @param {number} [rotation]
 * @returns {PolygonShape}
 * @example
 * bounds(ellipse(50, 50, 40, 20)); // => rect(10, 30, 80, 40)
 */
export function ellipse(x, y, radiusX, radiusY, rotation = 0) {
  const caller = 'ellipse';
  coordinate(caller, 'x', x);
  coordinate(caller, 'y', y);
  coordinate(caller, 'rotation', rotation);
  prepareEllipse(
    shapes,
    caller,
    checkedRadius(caller, radiusX, 'radiusX'),
    checkedRadius(caller, radiusY, 'radiusY'),
  );
  return placed(x, y, rotation);
}

/**
 * A new shape: this one under a matrix, such as a sprite's `getGlobalTransform()`. Flips work. A rectangle
 * becomes a box or a polygon if it must. Stretching a round part unevenly is a `RangeError`.
 * @param {Shape} shape
 * @param {MatrixLike} matrix
 * @returns {OwnShape}
 * @example
 * transformShape(circle(1, 0, 2), new Mat2D(-3, 0, 0, 3, 10, 0)); // => circle(7, 0, 6)
 */
export function transformShape(shape, matrix) {
  const caller = 'transformShape';
  const call = TransformShapeCallRecord.take();
  readShape(shapes, caller, 'shape', shape, call.shape);
  readMatrix(caller, matrix, call.matrix);
  for (const [field, value] of Object.entries(call.matrix)) coordinate(caller, `matrix.${field}`, value);
  const isCapsule = /** @type {OwnShape} */ (shape).type === 'capsule';
  call.send(shapes, caller).transformShape();
  return receiveShape(shapes, isCapsule);
}
