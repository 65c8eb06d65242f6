/** @import { Filter, MoverSet } from '../types.js' */
/** @import { WorldState } from './state.js' */
/**
 * @param {WorldState} world
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweepMany(world: WorldState, movers: MoverSet, dt: number, filter: Filter | undefined, out: unknown): any;
import type { WorldState } from './state.js';
import type { MoverSet } from '../types.js';
import type { Filter } from '../types.js';
