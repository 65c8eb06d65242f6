import { wrongType } from '../errors.js';
import { readPoint } from '../bridge/points.js';
import { shapes } from '../generated/shapes.js';
import {
  ContactRecord,
  HitRecord,
  NearestRecord,
  RaycastCallRecord,
  ShapeAndPointCallRecord,
  StretchRecord,
  SweepCallRecord,
  TwoShapesCallRecord,
} from '../generated/records.js';
import { receiveVector, refillVector } from '../math/vec2.js';
import { fillHit, resultFor } from './results.js';
import { readShape } from './shape-reader.js';

/** @import { Contact, Hit, Out, Point, SegmentShape, Shape } from '../types.js' */
/** @import { Vec2, VectorResult } from '../math/vec2.js' */

/**
 * @param {string} caller
 * @param {Shape} a
 * @param {Shape} b
 */
function sendShapes(caller, a, b) {
  const call = TwoShapesCallRecord.take();
  readShape(shapes, caller, 'a', a, call.a);
  readShape(shapes, caller, 'b', b, call.b);
  return call.send(shapes, caller);
}

/**
 * @param {string} caller
 * @param {Shape} shape
 * @param {Point} point
 */
function sendShapeAndPoint(caller, shape, point) {
  const call = ShapeAndPointCallRecord.take();
  readShape(shapes, caller, 'shape', shape, call.shape);
  readPoint(caller, 'point', point, call.point);
  return call.send(shapes, caller);
}

/**
 * @param {string} caller
 * @param {unknown} out
 */
function receiveHit(caller, out) {
  const record = HitRecord.take().receive(shapes);
  const hit = fillHit(caller, out, record);
  record.release();
  return hit;
}

/**
 * Whether two shapes overlap. Touching is not overlapping.
 * @param {Shape} a
 * @param {Shape} b
 * @example
 * intersects(rect(0, 0, 10, 10), circle(12, 5, 3)); // => true
 */
export function intersects(a, b) {
  return Boolean(sendShapes('intersects', a, b).intersects());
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
  if (!sendShapes('contact', a, b).contact()) return null;
  const found = ContactRecord.take().receive(shapes);
  const result = resultFor('contact', out);
  result.depth = found.depth;
  result.normal = refillVector(result.normal, found.normal);
  result.point = refillVector(result.point, found.point);
  found.release();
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
  sendShapes('distance', a, b).distance();
  const found = NearestRecord.take().receive(shapes);
  if (out != null) {
    const result = resultFor('distance', out);
    result.pointA = refillVector(result.pointA, found.pointA);
    result.pointB = refillVector(result.pointB, found.pointB);
  }
  return found.release().distance;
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
  const call = SweepCallRecord.take();
  readShape(shapes, 'sweep', 'a', a, call.a);
  readShape(shapes, 'sweep', 'b', b, call.b);
  readPoint('sweep', 'delta', delta, call.delta);
  return call.send(shapes, 'sweep').sweep() ? receiveHit('sweep', out) : null;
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
  const call = RaycastCallRecord.take();
  readShape(shapes, 'raycast', 'shape', shape, call.shape);
  readPoint('raycast', 'from', from, call.from);
  readPoint('raycast', 'to', to, call.to);
  return call.send(shapes, 'raycast').raycast() ? receiveHit('raycast', out) : null;
}

/**
 * Whether a point is in a shape, edges included.
 * @param {Shape} shape
 * @param {Point} point
 * @example
 * contains(circle(0, 0, 5), { x: 3, y: 4 }); // => true
 */
export function contains(shape, point) {
  return Boolean(sendShapeAndPoint('contains', shape, point).contains());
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
  sendShapeAndPoint('closestPoint', shape, point).closestPoint();
  return receiveVector(shapes, out);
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
  if (!sendShapes(caller, a, b).segmentIntersection()) return null;
  const shared = StretchRecord.take().receive(shapes);
  const result = resultFor(caller, out);
  result.start = refillVector(result.start, shared.start);
  result.end = refillVector(result.end, shared.end);
  shared.release();
  return result;
}
