/**
 * Whether two shapes overlap. Touching is not overlapping.
 * @param {Shape} a
 * @param {Shape} b
 * @example
 * intersects(rect(0, 0, 10, 10), circle(12, 5, 3)); // => true
 */
export function intersects(a: Shape, b: Shape): boolean;
/**
 * The push that takes `a` out of `b`, or `null` if they do not overlap.
 * @param {Shape} a
 * @param {Shape} b
 * @param {Out<Contact>} [out]
 * @returns {Contact | null}
 * @example
 * contact(circle(12, 5, 3), rect(0, 0, 10, 10)); // => { depth: 1, normal: { x: 1, y: 0 }, point: { x: 10, y: 5 } }
 */
export function contact(a: Shape, b: Shape, out?: Out<Contact>): Contact | null;
/**
 * The gap between two shapes; 0 if they touch or overlap.
 * @param {Shape} a
 * @param {Shape} b
 * @param {Out<{ pointA: Point, pointB: Point }>} [out] Gets the nearest point of each shape.
 * @example
 * distance(circle(0, 0, 5), rect(30, 40, 20, 0)); // => 45
 */
export function distance(a: Shape, b: Shape, out?: Out<{
    pointA: Point;
    pointB: Point;
}>): number;
/**
 * The first hit of `a` on `b` as it moves by `delta`, or `null`. Sliding along, grazing or leaving a
 * surface is a miss. After moving by `delta * t`, the shapes do not overlap.
 * @param {Shape} a
 * @param {Point} delta
 * @param {Shape} b
 * @param {Out<Hit>} [out]
 * @returns {Hit | null}
 * @example
 * sweep(circle(0, 0, 2), { x: 100, y: 0 }, rect(50, -20, 1, 40)); // => { t: 0.48, normal: { x: -1, y: 0 } }
 */
export function sweep(a: Shape, delta: Point, b: Shape, out?: Out<Hit>): Hit | null;
/**
 * Where the segment from `from` to `to` first meets a shape, or `null`. Shapes are solid, and edges count.
 * @param {Point} from
 * @param {Point} to
 * @param {Shape} shape
 * @param {Out<Hit>} [out]
 * @returns {Hit | null}
 * @example
 * raycast({ x: 0, y: 0 }, { x: 10, y: 0 }, circle(6, 0, 2)); // => { t: 0.4, point: { x: 4, y: 0 } }
 */
export function raycast(from: Point, to: Point, shape: Shape, out?: Out<Hit>): Hit | null;
/**
 * Whether a point is in a shape, edges included.
 * @param {Shape} shape
 * @param {Point} point
 * @example
 * contains(circle(0, 0, 5), { x: 3, y: 4 }); // => true
 */
export function contains(shape: Shape, point: Point): boolean;
/**
 * The point of a shape nearest to `point`: that point itself, if it is inside.
 * @template {Out<Point>} [T=undefined]
 * @param {Shape} shape
 * @param {Point} point
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * closestPoint(segment(0, 0, 10, 0), { x: 4, y: 7 }); // => { x: 4, y: 0 }
 */
export function closestPoint<T extends Out<Point> = undefined>(shape: Shape, point: Point, out?: T): VectorResult<T>;
/**
 * The point (both ends equal) or the stretch that two segments share, or `null`.
 * @param {SegmentShape} a
 * @param {SegmentShape} b
 * @param {Out<{ start: Point, end: Point }>} [out]
 * @returns {{ start: Vec2, end: Vec2 } | null}
 * @example
 * segmentIntersection(segment(0, 0, 10, 0), segment(3, 0, 16, 0)); // => { start: { x: 3 }, end: { x: 10 } }
 */
export function segmentIntersection(a: SegmentShape, b: SegmentShape, out?: Out<{
    start: Point;
    end: Point;
}>): {
    start: Vec2;
    end: Vec2;
} | null;
import type { Shape } from '../types.js';
import type { Contact } from '../types.js';
import type { Out } from '../types.js';
import type { Point } from '../types.js';
import type { Hit } from '../types.js';
import type { VectorResult } from '../math/vec2.js';
import type { SegmentShape } from '../types.js';
import type { Vec2 } from '../math/vec2.js';
