/**
 * The smallest axis-aligned rectangle around a shape.
 * @param {Shape} shape
 * @param {Out<RectShape>} [out]
 * @returns {RectShape}
 * @example
 * bounds(circle(5, 5, 2)); // => rect(3, 3, 4, 4)
 */
export function bounds(shape: Shape, out?: Out<RectShape>): RectShape;
/**
 * The area of a shape.
 * @param {Shape} shape
 * @example
 * area(polygon([0, 0, 4, 0, 0, 3])); // => 6
 */
export function area(shape: Shape): number;
/**
 * The centre of a shape's area.
 * @template {Out<Point>} [T=undefined]
 * @param {Shape} shape
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * centroid(polygon([0, 0, 6, 0, 0, 3])); // => { x: 2, y: 1 }
 */
export function centroid<T extends Out<Point> = undefined>(shape: Shape, out?: T): VectorResult<T>;
import type { Shape } from '../types.js';
import type { RectShape } from '../types.js';
import type { Out } from '../types.js';
import type { Point } from '../types.js';
import type { VectorResult } from '../math/vec2.js';
