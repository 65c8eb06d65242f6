import { listFor } from '../bridge/lists.js';
import { bitsOf, finite, numberIn } from '../errors.js';
import { batch } from '../generated/batch.js';
import { geometry } from '../generated/geometry.js';
import {
  HitListRecord,
  IndexListRecord,
  NearestListRecord,
  OverlappingCallRecord,
  RaycastManyCallRecord,
  SweepManyCallRecord,
  TwoSetsCallRecord,
} from '../generated/records.js';
import { readShape } from '../shapes/shape-reader.js';

/** @import { Column, HitList, IndexList, NearestList, Out, PointSet, RaySet, Shape, ShapeSet } from '../types.js' */

/**
 * The rows that overlap one shape of any kind, in the set's order.
 * @param {ShapeSet | PointSet} set
 * @param {Shape} shape
 * @param {number | null} [mask] Only rows whose `layer` shares a bit with it.
 * @param {Out<IndexList>} [out]
 * @returns {IndexList}
 * @example
 * const found = findOverlapping({ x: [0, 50], y: [0, 0], radius: 4 }, box(45, 0, 10, 10, 1));
 * [found.count, found.index[0]]; // => [1, 1]
 */
export function findOverlapping(set, shape, mask, out) {
  const caller = 'findOverlapping';
  const list = IndexListRecord.take().open(listFor(caller, out, set, shape));
  const call = OverlappingCallRecord.take();
  call.set.readShapes(caller, 'set.', set, true);
  readShape(caller, 'shape', shape, call.shape);
  call.mask = bitsOf(caller, 'mask', mask ?? -1);
  call.send(geometry, caller).findOverlapping();
  return list.finish(geometry);
}

/**
 * For each point, the row at the least `distance` up to `maxDistance`, or -1. Ties go to the lowest row. A
 * set passed as both never finds a row itself.
 * @param {PointSet} points A size, if it has one, is ignored.
 * @param {ShapeSet | PointSet} set
 * @param {number} maxDistance
 * @param {Out<NearestList>} [out]
 * @returns {NearestList}
 * @example
 * const nearest = findNearest({ x: [0], y: [0] }, { x: [90, 30], y: [0, 40], radius: 5 }, 100);
 * [nearest.index[0], nearest.distance[0]]; // => [1, 45]
 */
export function findNearest(points, set, maxDistance, out) {
  const caller = 'findNearest';
  const list = NearestListRecord.take().open(listFor(caller, out, points, set));
  const call = TwoSetsCallRecord.take();
  call.within = points === set;
  if (!call.within) call.first.readPoints(caller, 'points.', points);
  (call.within ? call.first : call.second).readShapes(caller, 'set.', set, true);
  numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  call.send(batch, caller).findNearest(maxDistance);
  return list.finish(batch);
}

/**
 * For each mover, its first hit on a target within `dt`, or -1, as `sweep` gives it. Targets stand still.
 * @param {(ShapeSet | PointSet) & { vx: Column | number, vy: Column | number }} movers
 * @param {number} dt
 * @param {ShapeSet} targets
 * @param {Out<HitList>} [out]
 * @returns {HitList}
 * @example
 * const bullets = { x: [0], y: [0], radius: 2, vx: 6000, vy: 0 };
 * const hits = sweepMany(bullets, 1 / 60, { x: [50], y: [-20], width: 1, height: 40 });
 * [hits.index[0], hits.t[0]]; // => [0, 0.48]
 */
export function sweepMany(movers, dt, targets, out) {
  const caller = 'sweepMany';
  const list = HitListRecord.take().open(listFor(caller, out, movers, targets));
  const call = SweepManyCallRecord.take();
  const rows = call.movers.readShapes(caller, 'movers.', movers, true);
  rows.input(call.vx, 'vx', movers.vx);
  rows.input(call.vy, 'vy', movers.vy);
  call.within = Object.is(movers, targets);
  if (!call.within) call.targets.readShapes(caller, 'targets.', targets, true);
  finite(caller, 'dt', dt);
  call.send(batch, caller).sweepMany(dt);
  return list.finish(batch);
}

/**
 * For each ray, the first target that it meets, or -1, as `raycast` gives it.
 * @param {RaySet} rays
 * @param {ShapeSet} targets
 * @param {Out<HitList>} [out]
 * @returns {HitList}
 * @example
 * const hits = raycastMany({ x1: 0, y1: 0, x2: [10, -10], y2: [0, 0] }, { x: [6], y: [0], radius: 2 });
 * [hits.index[0], hits.t[0], hits.index[1]]; // => [0, 0.4, -1]
 */
export function raycastMany(rays, targets, out) {
  const caller = 'raycastMany';
  const list = HitListRecord.take().open(listFor(caller, out, rays, targets));
  const call = RaycastManyCallRecord.take();
  call.starts.readRays(caller, rays, call.endX, call.endY);
  call.targets.readShapes(caller, 'targets.', targets, true);
  call.within = Object.is(rays, targets);
  call.send(batch, caller).raycastMany();
  return list.finish(batch);
}
