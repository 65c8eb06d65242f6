// Sweeps rows of columns through a world. world.js documents it.
import { arrayKind } from '../bridge/columns.js';
import { listFor, refuseList } from '../bridge/lists.js';
import { finite } from '../errors.js';
import { HitListRecord, WorldSweepsCallRecord } from '../generated/records.js';
import { worlds } from '../generated/worlds.js';
import { readFilter } from './filters.js';

/** @import { Filter, MoverSet } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * @param {WorldState} world
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweepMany(world, movers, dt, filter, out) {
  const caller = 'World.sweepMany';
  refuseList(caller, 'filter', filter);
  if (arrayKind(/** @type {any} */ (filter)?.x))
    throw new TypeError(
      `${caller}: filter is a set; to hit its rows, use the function sweepMany(movers, dt, targets)`,
    );
  const list = HitListRecord.take().open(listFor(caller, out, movers));
  const call = WorldSweepsCallRecord.take();
  const rows = call.movers.readAnyShapes(caller, 'movers.', movers, true);
  rows.input(call.vx, 'vx', movers.vx);
  rows.input(call.vy, 'vy', movers.vy);
  call.dt = finite(caller, 'dt', dt);
  call.layered = movers.layer != null;
  readFilter(caller, filter, false, call.filter);
  call.send(worlds, caller).sweepManyInWorld(world.address(caller));
  return list.finish(worlds);
}
