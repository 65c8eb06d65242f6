import { math } from '../generated/math.js';

/**
 * The number a fraction `t` of the way from `a` to `b`; not clamped. Also named `interpolate`.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * lerp(10, 20, 0.25); // => 12.5
 */
export function lerp(a, b, t) {
  return a + (b - a) * t;
}

/**
 * How far `v` is from `a` toward `b`, as a fraction; 0 when they are equal.
 * @param {number} a
 * @param {number} b
 * @param {number} v
 * @example
 * inverseLerp(10, 20, 15); // => 0.5
 */
export function inverseLerp(a, b, v) {
  return a === b ? 0 : (v - a) / (b - a);
}

/**
 * `x` held in `min`..`max`. Also named `limit`.
 * @param {number} x
 * @param {number} min
 * @param {number} max
 * @example
 * clamp(12, 0, 10); // => 10
 */
export function clamp(x, min, max) {
  return x < min ? min : x > max ? max : x;
}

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
export function remap(v, fromMin, fromMax, toMin, toMax, clamped = false) {
  const t = inverseLerp(fromMin, fromMax, v);
  return lerp(toMin, toMax, clamped ? clamp(t, 0, 1) : t);
}

/**
 * Whether `n` is in `min`..`max`, ends included.
 * @param {number} n
 * @param {number} min
 * @param {number} max
 * @example
 * between(10, 0, 10); // => true
 */
export function between(n, min, max) {
  return min <= n && n <= max;
}

/**
 * `3t² - 2t³`, with `t` clamped to 0..1.
 * @param {number} t
 * @example
 * smoothstep(0.25); // => 0.15625
 */
export function smoothstep(t) {
  // Written out: a call to `clamp` is measurably slower here.
  const u = t < 0 ? 0 : t > 1 ? 1 : t;
  return u * u * (3 - 2 * u);
}

/**
 * `6t⁵ - 15t⁴ + 10t³`, with `t` clamped to 0..1.
 * @param {number} t
 * @example
 * smootherstep(0.25); // => 0.103515625
 */
export function smootherstep(t) {
  const u = clamp(t, 0, 1);
  return u * u * u * (u * (6 * u - 15) + 10);
}

/**
 * `n` after changing at `rate` for `dt`.
 * @param {number} n
 * @param {number} rate
 * @param {number} dt
 * @example
 * advance(100, 30, 0.5); // => 115
 */
export function advance(n, rate, dt) {
  return n + rate * dt;
}

/**
 * Velocity `v` after accelerating for `dt`.
 * @param {number} v
 * @param {number} accel
 * @param {number} dt
 * @example
 * accelerate(5, 10, 0.5); // => 10
 */
export function accelerate(v, accel, dt) {
  return advance(v, accel, dt);
}

/**
 * `from` moved `step` toward `target`, and never past it.
 * @param {number} from
 * @param {number} target
 * @param {number} step
 * @example
 * moveToward(8, 10, 5); // => 10
 */
export function moveToward(from, target, step) {
  const gap = target - from;
  return gap === 0 || Math.abs(gap) <= step ? target : from + Math.sign(gap) * step;
}

/**
 * `lerp` by `t²`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeIn(0, 100, 0.5); // => 25
 */
export function easeIn(a, b, t) {
  return lerp(a, b, t * t);
}

/**
 * `lerp` by `1 - (1 - t)²`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeOut(0, 100, 0.5); // => 75
 */
export function easeOut(a, b, t) {
  return lerp(a, b, 1 - (1 - t) * (1 - t));
}

/**
 * `lerp` by `(1 - cos πt) / 2`; not clamped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * easeInOut(0, 100, 1 / 3); // => 25
 */
export function easeInOut(a, b, t) {
  return math.start().easeInOut(a, b, t);
}

/**
 * `x` wrapped into [min, max).
 * @param {number} x
 * @param {number} min
 * @param {number} max
 * @example
 * wrap(-30, 0, 800); // => 770
 */
export function wrap(x, min, max) {
  return math.start().wrap(x, min, max);
}

/**
 * Runs from 0 to `length` and back, over and over, as `t` grows.
 * @param {number} t
 * @param {number} [length]
 * @example
 * pingPong(13, 10); // => 7
 */
export function pingPong(t, length = 1) {
  return math.start().pingPong(t, length);
}
