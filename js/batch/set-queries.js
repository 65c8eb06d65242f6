import { bitsOf, finite, numberIn } from '../errors.js';
import { fillIntegers, fillNumbers, listFor } from '../bridge/lists.js';
import { mailbox } from '../bridge/memory.js';
import { begin } from '../bridge/module.js';
import { EXTRA_X, EXTRA_Y, firstSet, secondSet, X, Y } from './sets.js';
import { sendShape } from '../shapes/shape-reader.js';

/** @import { Column, HitList, IndexList, NearestList, Out, PointSet, RaySet, Shape, ShapeSet } from '../types.js' */

/**
 * @param {any} list
 * @param {number} count
 */
function readIndices(list, count) {
  list.index = fillIntegers(list.index, mailbox[1], count);
  list.count = count;
  list.skipped = mailbox[0] | 0;
  return list;
}

/**
 * @param {any} list
 * @param {number} count
 */
function readHits(list, count) {
  readIndices(list, count);
  list.t = fillNumbers(list.t, mailbox[2], count);
  list.normalX = fillNumbers(list.normalX, mailbox[3], count);
  list.normalY = fillNumbers(list.normalY, mailbox[4], count);
  return list;
}

/**
 * Copies the second set unless it is the first again, and returns the argument that holds it.
 * @param {string} caller
 * @param {string} owner
 * @param {unknown} first
 * @param {unknown} second
 */
function stageTargets(caller, owner, first, second) {
  if (first === second) return 0;
  secondSet.shapes(caller, owner, second, true);
  return 1;
}

/**
 * The field that gives the default count. Any of the four may be one number for all rays.
 * @param {RaySet} rays
 */
function firstColumnOf(rays) {
  if (typeof rays?.x1 !== 'number') return 'x1';
  if (typeof rays.y1 !== 'number') return 'y1';
  return typeof rays.x2 !== 'number' ? 'x2' : 'y2';
}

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
  const module = begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'set.', set, true);
  sendShape(caller, 'shape', shape);
  return readIndices(list, module.findOverlapping(bitsOf(caller, 'mask', mask ?? -1)));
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
  const module = begin(caller);
  const list = listFor(caller, out);
  if (points === set) firstSet.shapes(caller, 'set.', set, true);
  else {
    firstSet.open(caller, 'points.', points, 'x');
    firstSet.column(X, 'x', points.x);
    firstSet.column(Y, 'y', points.y);
    firstSet.closeAsPoints(points);
  }
  const second = stageTargets(caller, 'set.', points, set);
  mailbox[0] = numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  readIndices(list, module.findNearest(second));
  list.distance = fillNumbers(list.distance, mailbox[2], list.count);
  return list;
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
  const module = begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'movers.', movers, true);
  firstSet.columnOrNumber(EXTRA_X, 'vx', movers.vx);
  firstSet.columnOrNumber(EXTRA_Y, 'vy', movers.vy);
  const second = stageTargets(caller, 'targets.', movers, targets);
  mailbox[0] = finite(caller, 'dt', dt);
  return readHits(list, module.sweepMany(second));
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
  const module = begin(caller);
  const list = listFor(caller, out);
  firstSet.open(caller, 'rays.', rays, firstColumnOf(rays));
  firstSet.columnOrNumber(X, 'x1', rays.x1);
  firstSet.columnOrNumber(Y, 'y1', rays.y1);
  firstSet.columnOrNumber(EXTRA_X, 'x2', rays.x2);
  firstSet.columnOrNumber(EXTRA_Y, 'y2', rays.y2);
  firstSet.closeAsPoints(rays);
  secondSet.shapes(caller, 'targets.', targets, true);
  return readHits(list, module.raycastMany(Object.is(rays, targets) ? 1 : 0));
}
