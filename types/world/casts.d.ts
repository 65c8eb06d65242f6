/**
 * @param {WorldState} world
 * @param {Point} from
 * @param {Point} to
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycast(world: WorldState, from: Point, to: Point, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Point} delta
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweep(world: WorldState, shape: Shape, delta: Point, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Point} from
 * @param {Point} to
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function raycastAll(world: WorldState, from: Point, to: Point, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Point} delta
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function sweepAll(world: WorldState, shape: Shape, delta: Point, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Point} origin
 * @param {number} radius
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function visibility(world: WorldState, origin: Point, radius: number, filter: Filter | undefined, out: unknown): any;
import type { WorldState } from './state.js';
import type { Point } from '../types.js';
import type { Filter } from '../types.js';
import type { Shape } from '../types.js';
