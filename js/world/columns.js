// Moves rows of columns, and casts rays from them, through a world. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { geometry } from '../generated/geometry.js';
import { HitListRecord, WorldRaysCallRecord } from '../generated/records.js';
import { readFilter } from './filters.js';

/** @import { Filter, RaySet } from '../types.js' */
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
  call.send(geometry, caller).raycastManyInWorld(world.address(caller));
  return list.finish(geometry);
}
