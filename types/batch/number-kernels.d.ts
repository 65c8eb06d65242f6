/**
 * `lerp` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} a
 * @param {Column | number} b
 * @param {Column | number} t
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.lerp([0, 10], [10, 30], 0.5, [0, 0]); // => [5, 20]
 */
export function lerp<T extends FloatColumn>(a: Column | number, b: Column | number, t: Column | number, out: T, count?: number): T;
/**
 * An easing for every row.
 * @template {FloatColumn} T
 * @param {Easing | EasingName} easing A member of `ease`, its name, or a result of `bezierEasing`.
 * @param {Column} t
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.ease(ease.quadIn, [0.5, 2], [0, 0]); // => [0.25, 1]
 */
export function ease<T extends FloatColumn>(easing: Easing | EasingName, t: Column, out: T, count?: number): T;
/**
 * `damp` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} current
 * @param {Column | number} target
 * @param {Column | number} halfLife
 * @param {number} dt
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.damp([0, 50], 100, 0.5, 0.5, [0, 0]); // => [50, 75]
 */
export function damp<T extends FloatColumn>(current: Column | number, target: Column | number, halfLife: Column | number, dt: number, out: T, count?: number): T;
/**
 * `noise2D` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} x
 * @param {Column | number} y
 * @param {number} seed
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.noise2D([0.3], [1.7], 42, [0]); // => [noise2D(0.3, 1.7, 42)]
 */
export function noise2D<T extends FloatColumn>(x: Column | number, y: Column | number, seed: number, out: T, count?: number): T;
import type { FloatColumn } from '../types.js';
import type { Column } from '../types.js';
import type { Easing } from '../types.js';
import type { EasingName } from '../types.js';
