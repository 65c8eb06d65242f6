import { listFor } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { bitsOf, finite, numberIn, wrongNumber } from '../errors.js';
import { setQueries } from '../generated/set-queries.js';
import { MAX_ROWS, MOST_SCANNING_ASKERS } from '../generated/constants.js';
import {
  HitListRecord,
  IndexListRecord,
  KNearestCallRecord,
  NearestListRecord,
  OverlappingCallRecord,
  PairHitListRecord,
  RaycastManyCallRecord,
  SweepManyCallRecord,
  TwoSetsCallRecord,
} from '../generated/records.js';
import { readShape } from '../shapes/shape-reader.js';

/** @import { SetArgument } from '../bridge/sets.js' */
/** @import { AnyShapeSet, HitList, IndexList, MoverSet, NearestList, Out, PairHitList, Point, PointSet, RaySet, Shape } from '../types.js' */

/**
 * Reads the second set of a call. A few askers only scan it, which takes less time than packing its rows.
 * @param {string} caller
 * @param {string} owner
 * @param {unknown} targets
 * @param {number} askers
 * @param {SetArgument} argument
 */
function readTargets(caller, owner, targets, askers, argument) {
  const rows = argument.readAnyShapes(caller, owner, targets, true);
  argument.readGroups(targets);
  if (askers <= MOST_SCANNING_ASKERS) rows.allowInPlace();
}

/**
 * @param {string} caller
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {AnyShapeSet} targets
 */
function sendSweeps(caller, movers, dt, targets) {
  const call = SweepManyCallRecord.take();
  const rows = call.movers.readAnyShapes(caller, 'movers.', movers, true);
  call.movers.readGroups(movers);
  rows.input(call.vx, 'vx', movers.vx);
  rows.input(call.vy, 'vy', movers.vy);
  call.within = Object.is(movers, targets);
  if (!call.within) readTargets(caller, 'targets.', targets, rows.count, call.targets);
  finite(caller, 'dt', dt);
  return call.send(setQueries, caller);
}

/**
 * The rows that overlap one shape of any kind, in the set's order.
 * @param {AnyShapeSet | PointSet} set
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
  call.set.readAnyShapes(caller, 'set.', set, true).allowInPlace();
  readShape(setQueries, caller, 'shape', shape, call.shape);
  call.mask = bitsOf(caller, 'mask', mask ?? -1);
  call.send(setQueries, caller).findOverlapping();
  return list.finish(setQueries);
}

/**
 * For each point, the row at the least `distance` up to `maxDistance`, or -1. Ties go to the lowest row. A
 * set passed as both never finds a row itself.
 * @param {PointSet} points A size, if it has one, is ignored.
 * @param {AnyShapeSet | PointSet} set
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
  if (call.within) call.first.readAnyShapes(caller, 'set.', set, true);
  else readTargets(caller, 'set.', set, call.first.readPoints(caller, 'points.', points).count, call.second);
  call.first.readGroups(points);
  numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  call.send(setQueries, caller).findNearest(maxDistance);
  return list.finish(setQueries);
}

/**
 * Up to `k` rows within `maxDistance` of a point, by rising `distance`. Ties go to the lowest row.
 * @param {Point} point
 * @param {AnyShapeSet | PointSet} set
 * @param {number} k A whole number, or Infinity for all.
 * @param {number} maxDistance
 * @param {number | null} [mask] Only rows whose `layer` shares a bit with it.
 * @param {Out<NearestList>} [out]
 * @returns {NearestList}
 * @example
 * const near = findKNearest({ x: 0, y: 0 }, { x: [90, 30, 60], y: [0, 0, 0], radius: 5 }, 2, 100);
 * [near.count, near.index[0], near.index[1], near.distance[1]]; // => [2, 1, 2, 55]
 */
export function findKNearest(point, set, k, maxDistance, mask, out) {
  const caller = 'findKNearest';
  const list = NearestListRecord.take().open(listFor(caller, out, point, set));
  const call = KNearestCallRecord.take();
  readPoint(caller, 'point', point, call.point);
  call.set.readAnyShapes(caller, 'set.', set, true).allowInPlace();
  if (!(k === Infinity || (Number.isInteger(k) && k >= 0)))
    throw wrongNumber(caller, 'k', 'a whole number', k);
  call.k = Math.min(k, MAX_ROWS);
  call.maxDistance = numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  call.mask = bitsOf(caller, 'mask', mask ?? -1);
  call.send(setQueries, caller).findKNearest();
  return list.finish(setQueries);
}

/**
 * For each mover, its first hit on a target within `dt`, or -1, as `sweep` gives it. Targets stand still.
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {AnyShapeSet} targets
 * @param {Out<HitList>} [out]
 * @returns {HitList}
 * @example
 * const bullets = { x: [0], y: [0], radius: 2, vx: 6000, vy: 0 };
 * const hits = sweepMany(bullets, 1 / 60, { x: [50], y: [-20], width: 1, height: 40 });
 * [hits.index[0], hits.t[0]]; // => [0, 0.48]
 */
export function sweepMany(movers, dt, targets, out) {
  const list = HitListRecord.take().open(listFor('sweepMany', out, movers, targets));
  sendSweeps('sweepMany', movers, dt, targets).sweepMany(dt);
  return list.finish(setQueries);
}

/**
 * Every hit of every mover within `dt`, as `sweep` gives it: for shots that pierce. The hits are sorted by
 * the mover's row `a`, then by `t`, then by the target's row `b`. Targets stand still.
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {AnyShapeSet} targets
 * @param {Out<PairHitList>} [out]
 * @returns {PairHitList}
 * @example
 * const shots = { x: [0], y: [0], radius: 2, vx: 6000, vy: 0 };
 * const hits = sweepAll(shots, 1 / 60, { x: [80, 30], y: [0, 0], radius: 3 });
 * [hits.count, hits.b[0], hits.t[0], hits.b[1]]; // => [2, 1, 0.25, 0]
 */
export function sweepAll(movers, dt, targets, out) {
  const list = PairHitListRecord.take().open(listFor('sweepAll', out, movers, targets));
  sendSweeps('sweepAll', movers, dt, targets).sweepAll(dt);
  return list.finish(setQueries);
}

/**
 * For each ray, the first target that it meets, or -1, as `raycast` gives it.
 * @param {RaySet} rays
 * @param {AnyShapeSet} targets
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
  call.starts.readGroups(rays);
  call.targets.readAnyShapes(caller, 'targets.', targets, true);
  call.targets.readGroups(targets);
  call.within = Object.is(rays, targets);
  call.send(setQueries, caller).raycastMany();
  return list.finish(setQueries);
}
