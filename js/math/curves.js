import { vectorResult } from './vec2.js';

/** @import { Out, Point } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

/**
 * One coordinate of a quadratic Bézier curve.
 * @param {number} p0
 * @param {number} p1
 * @param {number} p2
 * @param {number} t
 * @example
 * quadBezier(0, 10, 0, 0.5); // => 5
 */
export function quadBezier(p0, p1, p2, t) {
  const u = 1 - t;
  return p0 * (u * u) + p1 * (2 * u * t) + p2 * (t * t);
}

/**
 * One coordinate of a cubic Bézier curve.
 * @param {number} p0
 * @param {number} p1
 * @param {number} p2
 * @param {number} p3
 * @param {number} t
 * @example
 * cubicBezier(0, 8, 8, 0, 0.5); // => 6
 */
export function cubicBezier(p0, p1, p2, p3, t) {
  const u = 1 - t;
  return p0 * (u * u * u) + p1 * (3 * u * u * t) + p2 * (3 * u * t * t) + p3 * (t * t * t);
}

/**
 * One coordinate of a uniform Catmull-Rom curve from `p1` to `p2`.
 * @param {number} p0
 * @param {number} p1
 * @param {number} p2
 * @param {number} p3
 * @param {number} t
 * @example
 * catmullRom(0, 8, 8, 0, 0.5); // => 9
 */
export function catmullRom(p0, p1, p2, p3, t) {
  const u = 1 - t;
  return p1 * u + p2 * t + ((p1 * 2 - p0 - p2) * u + (p2 * 2 - p1 - p3) * t) * (0.5 * u * t);
}

/**
 * A point of a quadratic Bézier curve.
 * @template {Out<Point>} [T=undefined]
 * @param {Point} p0
 * @param {Point} p1
 * @param {Point} p2
 * @param {number} t
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * quadBezier2D({ x: 0, y: 0 }, { x: 4, y: 8 }, { x: 8, y: 0 }, 0.5); // => { x: 4, y: 4 }
 */
export function quadBezier2D(p0, p1, p2, t, out) {
  return vectorResult(out, quadBezier(p0.x, p1.x, p2.x, t), quadBezier(p0.y, p1.y, p2.y, t));
}

/**
 * A point of a cubic Bézier curve.
 * @template {Out<Point>} [T=undefined]
 * @param {Point} p0
 * @param {Point} p1
 * @param {Point} p2
 * @param {Point} p3
 * @param {number} t
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * cubicBezier2D({ x: 0, y: 0 }, { x: 0, y: 8 }, { x: 8, y: 8 }, { x: 8, y: 0 }, 0.5); // => { x: 4, y: 6 }
 */
export function cubicBezier2D(p0, p1, p2, p3, t, out) {
  return vectorResult(out, cubicBezier(p0.x, p1.x, p2.x, p3.x, t), cubicBezier(p0.y, p1.y, p2.y, p3.y, t));
}

/**
 * A point of a uniform Catmull-Rom curve from `p1` to `p2`.
 * @template {Out<Point>} [T=undefined]
 * @param {Point} p0
 * @param {Point} p1
 * @param {Point} p2
 * @param {Point} p3
 * @param {number} t
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * catmullRom2D({ x: 0, y: 0 }, { x: 0, y: 8 }, { x: 8, y: 8 }, { x: 8, y: 0 }, 0.5); // => { x: 4, y: 9 }
 */
export function catmullRom2D(p0, p1, p2, p3, t, out) {
  return vectorResult(out, catmullRom(p0.x, p1.x, p2.x, p3.x, t), catmullRom(p0.y, p1.y, p2.y, p3.y, t));
}
