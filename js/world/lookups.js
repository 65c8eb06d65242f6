// Finds a world's bodies by where they are. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { integerIn, numberIn } from '../errors.js';
import { geometry } from '../generated/geometry.js';
import {
  IndexListRecord,
  NearestListRecord,
  WorldNearestCallRecord,
  WorldQueryCallRecord,
} from '../generated/records.js';
import { readShape } from '../shapes/shape-reader.js';
import { readFilter } from './filters.js';

/** @import { Filter, Point, Shape } from '../types.js' */
/** @import { WorldState } from './state.js' */

const MAX_INTEGER = 2147483647;

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function query(world, shape, filter, out) {
  const caller = 'World.query';
  const list = IndexListRecord.take().open(listFor(caller, out));
  const call = WorldQueryCallRecord.take();
  readShape(caller, 'shape', shape, call.shape);
  readFilter(caller, filter, true, call.filter);
  call.send(geometry, caller).queryWorld(world.address(caller));
  return list.finish(geometry);
}

/**
 * @param {WorldState} world
 * @param {Point} point
 * @param {number} k
 * @param {number} maxDistance
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function nearest(world, point, k, maxDistance, filter, out) {
  const caller = 'World.nearest';
  const list = NearestListRecord.take().open(listFor(caller, out));
  const call = WorldNearestCallRecord.take();
  call.most = k === Infinity ? MAX_INTEGER : integerIn(caller, 'k', k, 0, MAX_INTEGER);
  readPoint(caller, 'point', point, call.point);
  call.maxDistance = numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  readFilter(caller, filter, true, call.filter);
  call.send(geometry, caller).nearestInWorld(world.address(caller));
  return list.finish(geometry);
}
