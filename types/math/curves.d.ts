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
export function quadBezier(p0: number, p1: number, p2: number, t: number): number;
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
export function cubicBezier(p0: number, p1: number, p2: number, p3: number, t: number): number;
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
export function catmullRom(p0: number, p1: number, p2: number, p3: number, t: number): number;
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
export function quadBezier2D<T extends Out<Point> = undefined>(p0: Point, p1: Point, p2: Point, t: number, out?: T): VectorResult<T>;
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
export function cubicBezier2D<T extends Out<Point> = undefined>(p0: Point, p1: Point, p2: Point, p3: Point, t: number, out?: T): VectorResult<T>;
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
export function catmullRom2D<T extends Out<Point> = undefined>(p0: Point, p1: Point, p2: Point, p3: Point, t: number, out?: T): VectorResult<T>;
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from './vec2.js';
