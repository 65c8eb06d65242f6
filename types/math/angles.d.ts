/** @import { Out, Point } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */
/**
 * Degrees to radians.
 * @param {number} degrees
 * @example
 * toRad(180); // => Math.PI
 */
export function toRad(degrees: number): number;
/**
 * Radians to degrees.
 * @param {number} radians
 * @example
 * toDeg(Math.PI / 2); // => 90
 */
export function toDeg(radians: number): number;
/**
 * The point turned about (cx, cy). A positive angle turns +x toward +y.
 * @template {Out<Point>} [T=undefined]
 * @param {number} x
 * @param {number} y
 * @param {number} cx
 * @param {number} cy
 * @param {number} angle
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * rotatePoint(2, 1, 1, 1, Math.PI / 2); // => { x: 1, y: 2 }
 */
export function rotatePoint<T extends Out<Point> = undefined>(x: number, y: number, cx: number, cy: number, angle: number, out?: T): VectorResult<T>;
/**
 * The heading from the first point to the second.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @example
 * angleBetween(1, 1, 1, 5); // => Math.PI / 2
 */
export function angleBetween(x1: number, y1: number, x2: number, y2: number): number;
/**
 * The angle wrapped into [-π, π).
 * @param {number} angle
 * @example
 * normalizeAngle(toRad(270)); // => toRad(-90)
 */
export function normalizeAngle(angle: number): number;
/**
 * The angle wrapped into [0, 2π).
 * @param {number} angle
 * @example
 * normalizeAnglePositive(toRad(-90)); // => toRad(270)
 */
export function normalizeAnglePositive(angle: number): number;
/**
 * The short turn from one heading to another, in [-π, π).
 * @param {number} from
 * @param {number} to
 * @example
 * angleDelta(toRad(350), toRad(10)); // => toRad(20)
 */
export function angleDelta(from: number, to: number): number;
/**
 * `a` turned a fraction `t` of the short way to `b`; not wrapped.
 * @param {number} a
 * @param {number} b
 * @param {number} t
 * @example
 * lerpAngle(toRad(10), toRad(350), 0.5); // => 0
 */
export function lerpAngle(a: number, b: number, t: number): number;
/**
 * Where a shot at `speed` first meets a target that keeps its velocity; `null` if it never can.
 * @template {Out<Point>} [T=undefined]
 * @param {Point} shooter
 * @param {number} speed
 * @param {Point} target
 * @param {Point} targetVelocity
 * @param {T} [out]
 * @returns {VectorResult<T> | null}
 * @example
 * aimAhead({ x: 0, y: 0 }, 5, { x: 40, y: 0 }, { x: 0, y: 3 }); // => { x: 40, y: 30 }
 */
export function aimAhead<T extends Out<Point> = undefined>(shooter: Point, speed: number, target: Point, targetVelocity: Point, out?: T): VectorResult<T> | null;
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from './vec2.js';
