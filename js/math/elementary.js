// The functions of `Math` whose bits differ between engines. These give the same bits in all.
import { math } from '../generated/math.js';

/**
 * The sine, with the same bits in every engine.
 * @param {number} x
 * @example
 * sin(Math.PI / 6); // => 0.5
 */
export function sin(x) {
  return math.start().sin(x);
}

/**
 * The cosine, with the same bits in every engine.
 * @param {number} x
 * @example
 * cos(Math.PI / 3); // => 0.5
 */
export function cos(x) {
  return math.start().cos(x);
}

/**
 * The tangent, with the same bits in every engine.
 * @param {number} x
 * @example
 * tan(Math.PI / 4); // => 1
 */
export function tan(x) {
  return math.start().tan(x);
}

/**
 * The arcsine, with the same bits in every engine.
 * @param {number} x
 * @example
 * asin(1); // => Math.PI / 2
 */
export function asin(x) {
  return math.start().asin(x);
}

/**
 * The arccosine, with the same bits in every engine.
 * @param {number} x
 * @example
 * acos(-1); // => Math.PI
 */
export function acos(x) {
  return math.start().acos(x);
}

/**
 * The heading of (x, y), with the same bits in every engine.
 * @param {number} y
 * @param {number} x
 * @example
 * atan2(1, 1); // => Math.PI / 4
 */
export function atan2(y, x) {
  return math.start().atan2(y, x);
}

/**
 * e to the power `x`, with the same bits in every engine.
 * @param {number} x
 * @example
 * exp(1); // => Math.E
 */
export function exp(x) {
  return math.start().exp(x);
}

/**
 * The natural logarithm, with the same bits in every engine.
 * @param {number} x
 * @example
 * log(2); // => Math.LN2
 */
export function log(x) {
  return math.start().log(x);
}

/**
 * `base` to the power `exponent`, with the same bits in every engine.
 * @param {number} base
 * @param {number} exponent
 * @example
 * pow(9, 1.5); // => 27
 */
export function pow(base, exponent) {
  return math.start().pow(base, exponent);
}
