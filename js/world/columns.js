// Moves rows of columns, and casts rays from them, through a world. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { numberIn } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import {
  BumpsRecord,
  HitListRecord,
  SlideManyCallRecord,
  WorldRaysCallRecord,
} from '../generated/records.js';
import { readFilter } from './filters.js';

/** @import { Filter, RaySet, SlidingSet } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * @param {WorldState} world
 * @param {RaySet} rays
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycastMany(world, rays, filter, out) {
  const caller = 'World.raycastMany';
  const list = HitListRecord.take().open(listFor(caller, out, rays));
  const call = WorldRaysCallRecord.take();
  call.starts.readRays(caller, rays, call.endX, call.endY);
  call.layered = rays.layer != null;
  readFilter(caller, filter, false, call.filter);
  call.send(worlds, caller).raycastManyInWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {SlidingSet} set
 * @param {number} dt
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function slideMany(world, set, dt, filter, out) {
  const caller = 'World.slideMany';
  const bumps = listFor(caller, out, set);
  const { crushed } = bumps;
  const lists = BumpsRecord.take();
  // The result of a slide has a `crushed` too, and may be passed as `out`.
  lists.crushed.open(listFor(caller, typeof crushed === 'boolean' ? null : crushed, set));
  lists.hits.open(bumps);
  const call = SlideManyCallRecord.take();
  const rows = call.set.readShapesToMove(caller, 'set.', set);
  rows.inputAndOutput(call.vx, 'vx', set.vx);
  rows.inputAndOutput(call.vy, 'vy', set.vy);
  call.dt = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
  readFilter(caller, filter, false, call.filter);
  call.lend(worlds, caller).slideMany(world.address(caller));
  lists.receive(worlds);
  rows.writeBack(worlds);
  call.release();
  lists.hits.close();
  bumps.crushed = lists.crushed.close();
  lists.release();
  return bumps;
}
