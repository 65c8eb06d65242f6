/**
 * A circle. With radius 0 it is a point.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @returns {CircleShape}
 * @example
 * circle(1, 2, 3); // => { type: 'circle', x: 1, y: 2, radius: 3 }
 */
export function circle(x: number, y: number, radius: number): CircleShape;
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
export function rect(x: number, y: number, width: number, height: number): RectShape;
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
export function box(x: number, y: number, width: number, height: number, rotation?: number): BoxShape;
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
export function segment(x1: number, y1: number, x2: number, y2: number): SegmentShape;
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
export function capsule(x1: number, y1: number, x2: number, y2: number, radius: number): CapsuleShape;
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
export function polygon(points: Points, place?: {
    x?: number;
    y?: number;
    rotation?: number;
}): PolygonShape;
/**
 * The smallest convex polygon around the points.
 * @param {Points} points
 * @returns {PolygonShape}
 * @example
 * convexHull([0, 0, 4, 0, 1, 1, 0, 4]).points.length; // => 3
 */
export function convexHull(points: Points): PolygonShape;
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
export function ellipse(x: number, y: number, radiusX: number, radiusY: number, rotation?: number): PolygonShape;
/**
 * A new shape: this one under a matrix, such as a sprite's `getGlobalTransform()`. Flips work. A rectangle
 * becomes a box or a polygon if it must. Stretching a round part unevenly is a `RangeError`.
 * @param {Shape} shape
 * @param {MatrixLike} matrix
 * @returns {OwnShape}
 * @example
 * transformShape(circle(1, 0, 2), new Mat2D(-3, 0, 0, 3, 10, 0)); // => circle(7, 0, 6)
 */
export function transformShape(shape: Shape, matrix: MatrixLike): OwnShape;
import type { CircleShape } from '../types.js';
import type { RectShape } from '../types.js';
import type { BoxShape } from '../types.js';
import type { SegmentShape } from '../types.js';
import type { CapsuleShape } from '../types.js';
import type { Points } from '../types.js';
import type { PolygonShape } from '../types.js';
import type { Shape } from '../types.js';
import type { MatrixLike } from '../types.js';
import type { OwnShape } from '../types.js';
