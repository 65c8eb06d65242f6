/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} velocity
 * @param {number} dt
 * @param {SlideOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndSlide(world: WorldState, id: number, velocity: Point, dt: number, options: SlideOptions | null | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} velocity
 * @param {number} dt
 * @param {BounceOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndBounce(world: WorldState, id: number, velocity: Point, dt: number, options: BounceOptions | null | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} delta
 * @param {CarryOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndCarry(world: WorldState, id: number, delta: Point, options: CarryOptions | null | undefined, out: unknown): any;
import type { WorldState } from './state.js';
import type { Point } from '../types.js';
import type { SlideOptions } from '../types.js';
import type { BounceOptions } from '../types.js';
import type { CarryOptions } from '../types.js';
