/**
 * @param {string} caller
 * @param {string} name
 * @param {number} id
 */
export function checkedId(caller: string, name: string, id: number): number;
/**
 * @param {string} caller
 * @param {number} layer
 * @param {number} mask
 */
export function sendLayers(caller: string, layer: number, mask: number): void;
/**
 * Returns the bits of `Traits` in src/world/body.hpp.
 * @param {string} caller
 * @param {BodyOptions<unknown> | null | undefined} options
 */
export function sendBodyOptions(caller: string, options: BodyOptions<unknown> | null | undefined): number;
/**
 * The core holds a rounded rectangle by its centre, but the game goes on placing it by its corner.
 * @param {string} caller
 * @param {Shape} shape
 */
export function sendBodyShape(caller: string, shape: Shape): void;
/**
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 */
export function sendFilter(caller: string, filter: Filter | undefined, sensors: boolean): void;
/**
 * @param {string} caller
 * @param {Point} velocity
 * @param {number} dt
 * @param {unknown} options
 */
export function sendMove(caller: string, velocity: Point, dt: number, options: unknown): void;
/** @import { BodyOptions, Filter, Point, Shape } from './types.js' */
export const OPTIONS: number;
import type { BodyOptions } from './types.js';
import type { Shape } from './types.js';
import type { Filter } from './types.js';
import type { Point } from './types.js';
