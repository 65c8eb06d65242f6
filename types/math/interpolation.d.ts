/**
 * The number a fraction `t` of the way from `a` to `b`; not clamped. Also named `interpolate`.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * lerp(10, 20, 0.25); // => 12.5
 */
export function lerp(a: number, b: number, t: number): number;
/**
 * How far `v` is from `a` toward `b`, as a fraction; 0 when they are equal.
 * @param {number} a
 * @param {number} b
 * @param {number} v
 * @example
 * inverseLerp(10, 20, 15); // => 0.5
 */
export function inverseLerp(a: number, b: number, v: number): number;
/**
 * `x` held in `min`..`max`. Also named `limit`.
 * @param {number} x
 * @param {number} min
 * @param {number} max
 * @example
 * clamp(12, 0, 10); // => 10
 */
export function clamp(x: number, min: number, max: number): number;
/**
 * `v` carried from one range to another.
 * @param {number} v
 * @param {number} fromMin
 * @param {number} fromMax
 * @param {number} toMin
 * @param {number} toMax
 * @param {boolean} [clamped] Keeps the result in the second range.
 * @example
 * remap(5, 0, 10, 100, 200); // => 150
 */
export function remap(v: number, fromMin: number, fromMax: number, toMin: number, toMax: number, clamped?: boolean): number;
/**
 * Whether `n` is in `min`..`max`, ends included.
 * @param {number} n
 * @param {number} min
 * @param {number} max
 * @example
 * between(10, 0, 10); // => true
 */
export function between(n: number, min: number, max: number): boolean;
/**
 * `3t² - 2t³`, with `t` clamped to 0..1.
 * @param {number} t
 * @example
 * smoothstep(0.25); // => 0.15625
 */
export function smoothstep(t: number): number;
/**
 * `6t⁵ - 15t⁴ + 10t³`, with `t` clamped to 0..1.
 * @param {number} t
 * @example
 * smootherstep(0.25); // => 0.103515625
 */
export function smootherstep(t: number): number;
/**
 * `n` after changing at `rate` for `dt`.
 * @param {number} n
 * @param {number} rate
 * @param {number} dt
 * @example
 * advance(100, 30, 0.5); // => 115
 */
export function advance(n: number, rate: number, dt: number): number;
/**
 * Velocity `v` after accelerating for `dt`.
 * @param {number} v
 * @param {number} accel
 * @param {number} dt
 * @example
 * accelerate(5, 10, 0.5); // => 10
 */
export function accelerate(v: number, accel: number, dt: number): number;
/**
 * `from` moved `step` toward `target`, and never past it.
 * @param {number} from
 * @param {number} target
 * @param {number} step
 * @example
 * moveToward(8, 10, 5); // => 10
 */
export function moveToward(from: number, target: number, step: number): number;
/**
 * `lerp` by `t²`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeIn(0, 100, 0.5); // => 25
 */
export function easeIn(a: number, b: number, t: number): number;
/**
 * `lerp` by `1 - (1 - t)²`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeOut(0, 100, 0.5); // => 75
 */
export function easeOut(a: number, b: number, t: number): number;
/**
 * `lerp` by `(1 - cos πt) / 2`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeInOut(0, 100, 1 / 3); // => 25
 */
export function easeInOut(a: number, b: number, t: number): number;
/**
 * `x` wrapped into [min, max).
 * @param {number} x
 * @param {number} min
 * @param {number} max
 * @example
 * wrap(-30, 0, 800); // => 770
 */
export function wrap(x: number, min: number, max: number): number;
/**
 * Runs from 0 to `length` and back, over and over, as `t` grows.
 * @param {number} t
 * @param {number} [length]
 * @example
 * pingPong(13, 10); // => 7
 */
export function pingPong(t: number, length?: number): number;
