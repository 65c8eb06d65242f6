import { wrongType } from '../errors.js';
import { readHit, recordFor, vectorAt } from './hits.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';
import { OPERANDS, sendPoint, sendShape, sendShapes } from './shape-reader.js';
import { vectorResult } from '../math/vec2.js';

/** @import { Contact, Hit, Out, Point, SegmentShape, Shape } from '../types.js' */
/** @import { Vec2, VectorResult } from '../math/vec2.js' */

/**
 * Whether two shapes overlap. Touching is not overlapping.
 * @param {Shape} a
 * @param {Shape} b
 * @example
 * intersects(rect(0, 0, 10, 10), circle(12, 5, 3)); // => true
 */
export function intersects(a, b) {
  sendShapes('intersects', a, b);
  return Boolean(hot().intersects());
}

/**
 * The push that takes `a` out of `b`, or `null` if they do not overlap.
 * @param {Shape} a
 * @param {Shape} b
 * @param {Out<Contact>} [out]
 * @returns {Contact | null}
 * @example
 * contact(circle(12, 5, 3), rect(0, 0, 10, 10)); // => { depth: 1, normal: { x: 1, y: 0 }, point: { x: 10, y: 5 } }
 */
export function contact(a, b, out) {
  sendShapes('contact', a, b);
  if (!hot().contact()) return null;
  const result = recordFor('contact', out);
  result.depth = mailbox[0];
  result.normal = vectorAt(result.normal, 1);
  result.point = vectorAt(result.point, 3);
  return result;
}

/**
 * The gap between two shapes; 0 if they touch or overlap.
 * @param {Shape} a
 * @param {Shape} b
 * @param {Out<{ pointA: Point, pointB: Point }>} [out] Gets the nearest point of each shape.
 * @example
 * distance(circle(0, 0, 5), rect(30, 40, 20, 0)); // => 45
 */
export function distance(a, b, out) {
  sendShapes('distance', a, b);
  hot().distance();
  if (out != null) {
    const result = recordFor('distance', out);
    result.pointA = vectorAt(result.pointA, 1);
    result.pointB = vectorAt(result.pointB, 3);
  }
  return mailbox[0];
}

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
export function sweep(a, delta, b, out) {
  sendShapes('sweep', a, b);
  sendPoint('sweep', 'delta', delta, OPERANDS);
  return hot().sweep() ? readHit('sweep', out) : null;
}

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
export function raycast(from, to, shape, out) {
  sendShape('raycast', 'shape', shape);
  sendPoint('raycast', 'from', from, OPERANDS);
  sendPoint('raycast', 'to', to, OPERANDS + 2);
  return hot().raycast() ? readHit('raycast', out) : null;
}

/**
 * Whether a point is in a shape, edges included.
 * @param {Shape} shape
 * @param {Point} point
 * @example
 * contains(circle(0, 0, 5), { x: 3, y: 4 }); // => true
 */
export function contains(shape, point) {
  sendShape('contains', 'shape', shape);
  sendPoint('contains', 'point', point, OPERANDS);
  return Boolean(hot().contains());
}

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
export function closestPoint(shape, point, out) {
  sendShape('closestPoint', 'shape', shape);
  sendPoint('closestPoint', 'point', point, OPERANDS);
  hot().closestPoint();
  return vectorResult(out, mailbox[0], mailbox[1]);
}

/**
 * The point (both ends equal) or the stretch that two segments share, or `null`.
 * @param {SegmentShape} a
 * @param {SegmentShape} b
 * @param {Out<{ start: Point, end: Point }>} [out]
 * @returns {{ start: Vec2, end: Vec2 } | null}
 * @example
 * segmentIntersection(segment(0, 0, 10, 0), segment(3, 0, 16, 0)); // => { start: { x: 3 }, end: { x: 10 } }
 */
export function segmentIntersection(a, b, out) {
  const caller = 'segmentIntersection';
  if (a?.type !== 'segment') throw wrongType(caller, 'a', 'a segment()', a);
  if (b?.type !== 'segment') throw wrongType(caller, 'b', 'a segment()', b);
  sendShapes(caller, a, b);
  if (!hot().segmentIntersection()) return null;
  const result = recordFor(caller, out);
  result.start = vectorAt(result.start, 0);
  result.end = vectorAt(result.end, 2);
  return result;
}
