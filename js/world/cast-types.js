/** @import { Column, Hit, Point } from '../types.js' */

/**
 * @typedef {object} FilterOptions
 * @property {number} [mask] Only bodies whose `layer` shares a bit with it are seen.
 * @property {number | Column | null} [ignore] An id, or an array of ids.
 * @property {boolean} [sensors] The default is true for `query`, `nearest` and `outlines`, and else false.
 * @property {boolean} [oneWay] False leaves one-way surfaces out.
 * @property {Point} [up] The side from which they stop a cast or a light. The default is (0, -1).
 */

/** @typedef {number | FilterOptions | null} Filter A mask, or more. */

/** @typedef {Hit & { id: number, column: number, row: number }} WorldHit `column` and `row` are -1 unless it is a tile. */

/** @typedef {{ count: number, id: Int32Array, t: Float64Array, x: Float64Array, y: Float64Array, normalX: Float64Array, normalY: Float64Array }} WorldHitList `x` and `y` are the point of each hit. */

/** @typedef {{ count: number, x: Float64Array, y: Float64Array }} Outline The corners of a polygon, in order. */

export {};
