/**
 * The sine, with the same bits in every engine.
 * @param {number} x
 * @example
 * sin(Math.PI / 6); // => 0.5
 */
export function sin(x: number): number;
/**
 * The cosine, with the same bits in every engine.
 * @param {number} x
 * @example
 * cos(Math.PI / 3); // => 0.5
 */
export function cos(x: number): number;
/**
 * The tangent, with the same bits in every engine.
 * @param {number} x
 * @example
 * tan(Math.PI / 4); // => 1
 */
export function tan(x: number): number;
/**
 * The arcsine, with the same bits in every engine.
 * @param {number} x
 * @example
 * asin(1); // => Math.PI / 2
 */
export function asin(x: number): number;
/**
 * The arccosine, with the same bits in every engine.
 * @param {number} x
 * @example
 * acos(-1); // => Math.PI
 */
export function acos(x: number): number;
/**
 * The heading of (x, y), with the same bits in every engine.
 * @param {number} y
 * @param {number} x
 * @example
 * atan2(1, 1); // => Math.PI / 4
 */
export function atan2(y: number, x: number): number;
/**
 * e to the power `x`, with the same bits in every engine.
 * @param {number} x
 * @example
 * exp(1); // => Math.E
 */
export function exp(x: number): number;
/**
 * The natural logarithm, with the same bits in every engine.
 * @param {number} x
 * @example
 * log(2); // => Math.LN2
 */
export function log(x: number): number;
/**
 * `base` to the power `exponent`, with the same bits in every engine.
 * @param {number} base
 * @param {number} exponent
 * @example
 * pow(9, 1.5); // => 27
 */
export function pow(base: number, exponent: number): number;
