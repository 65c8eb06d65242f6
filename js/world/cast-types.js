/** @import { Hit } from '../types.js' */

/** @typedef {number | { mask?: number, ignore?: number, sensors?: boolean } | null} Filter A mask, or more. `ignore` is an id. `sensors` defaults to true for `query` and `nearest`, else false. */

/** @typedef {Hit & { id: number, column: number, row: number }} WorldHit `column` and `row` are -1 unless it is a tile. */

/** @typedef {{ count: number, x: Float64Array, y: Float64Array }} Outline The corners of a polygon, in order. */

export {};
