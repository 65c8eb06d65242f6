// Sends rays, shapes and light through a world. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { numberIn } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import {
  PointListRecord,
  VisibilityCallRecord,
  WorldHitListRecord,
  WorldHitRecord,
  WorldRayCallRecord,
  WorldSweepCallRecord,
} from '../generated/records.js';
import { fillHit } from '../shapes/results.js';
import { readShape } from '../shapes/shape-reader.js';
import { readFilter } from './filters.js';

/** @import { Filter, Point, Shape } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * @param {string} caller
 * @param {unknown} out
 */
function receiveHit(caller, out) {
  const record = WorldHitRecord.take().receive(worlds);
  const hit = fillHit(caller, out, record);
  hit.id = record.id;
  hit.column = record.column;
  hit.row = record.row;
  record.release();
  return hit;
}

/**
 * @param {string} caller
 * @param {Point} from
 * @param {Point} to
 * @param {Filter | undefined} filter
 */
function sendRay(caller, from, to, filter) {
  const call = WorldRayCallRecord.take();
  readPoint(caller, 'from', from, call.from);
  readPoint(caller, 'to', to, call.to);
  readFilter(caller, filter, false, call.filter);
  return call.send(worlds, caller);
}

/**
 * @param {string} caller
 * @param {Shape} shape
 * @param {Point} delta
 * @param {Filter | undefined} filter
 */
function sendSweep(caller, shape, delta, filter) {
  const call = WorldSweepCallRecord.take();
  readShape(worlds, caller, 'shape', shape, call.shape);
  readPoint(caller, 'delta', delta, call.delta);
  readFilter(caller, filter, false, call.filter);
  return call.send(worlds, caller);
}

/**
 * @param {WorldState} world
 * @param {Point} from
 * @param {Point} to
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycast(world, from, to, filter, out) {
  const caller = 'World.raycast';
  return sendRay(caller, from, to, filter).raycastWorld(world.address(caller))
    ? receiveHit(caller, out)
    : null;
}

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Point} delta
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweep(world, shape, delta, filter, out) {
  const caller = 'World.sweep';
  return sendSweep(caller, shape, delta, filter).sweepWorld(world.address(caller))
    ? receiveHit(caller, out)
    : null;
}

/**
 * @param {WorldState} world
 * @param {Point} from
 * @param {Point} to
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycastAll(world, from, to, filter, out) {
  const caller = 'World.raycastAll';
  const list = WorldHitListRecord.take().open(listFor(caller, out, from, to));
  sendRay(caller, from, to, filter).raycastAllInWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Point} delta
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweepAll(world, shape, delta, filter, out) {
  const caller = 'World.sweepAll';
  const list = WorldHitListRecord.take().open(listFor(caller, out, shape, delta));
  sendSweep(caller, shape, delta, filter).sweepAllInWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {Point} origin
 * @param {number} radius
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function visibility(world, origin, radius, filter, out) {
  const caller = 'World.visibility';
  const outline = PointListRecord.take().open(listFor(caller, out));
  const call = VisibilityCallRecord.take();
  readPoint(caller, 'origin', origin, call.origin);
  call.radius = numberIn(caller, 'radius', radius, 0, MAX_COORDINATE);
  readFilter(caller, filter, false, call.filter);
  call.send(worlds, caller).visibility(world.address(caller));
  return outline.finish(worlds);
}
