/** @import { Filter, RaySet, SlidingSet } from '../types.js' */
/** @import { WorldState } from './state.js' */
/**
 * @param {WorldState} world
 * @param {RaySet} rays
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycastMany(world: WorldState, rays: RaySet, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {SlidingSet} set
 * @param {number} dt
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function slideMany(world: WorldState, set: SlidingSet, dt: number, filter: Filter | undefined, out: unknown): any;
import type { WorldState } from './state.js';
import type { RaySet } from '../types.js';
import type { Filter } from '../types.js';
import type { SlidingSet } from '../types.js';
