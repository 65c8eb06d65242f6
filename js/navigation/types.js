/** @import { Column, FloatColumn, PointSet, Raster, TileMap } from '../types.js' */

/**
 * A tile map with `costs`: by tile number, a factor of at least 1 on the length of a step. A tile that is named
 * there does not block.
 * @typedef {TileMap & { costs?: Record<number, number> | Map<number, number>, detail?: Raster['detail'] }} NavMap
 */

/**
 * @typedef {object} WalkerOptions
 * @property {number} [radius] Ways keep to where a circle this large fits. The default is 0.
 * @property {boolean} [diagonal] Whether steps may be diagonal. The default is true.
 */

/**
 * `smooth` drops the points that the walker can skip in a straight line at no more cost. With `closest`, a path
 * that cannot reach its goal ends at the nearest place that it can reach, and where the walker fits.
 * @typedef {WalkerOptions & { smooth?: boolean, closest?: boolean }} FindPathOptions
 */

/**
 * Cells that cost more than `maxDistance` to reach have no way. `closest` is as for a path.
 * @typedef {WalkerOptions & { maxDistance?: number, closest?: boolean }} FlowOptions
 */

/**
 * The start, the points where the way turns, and the goal.
 * @typedef {object} Waypoints
 * @property {number} count
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {number} length Of the line through the points, with no costs in it.
 */

/** @typedef {PointSet & { vx: FloatColumn, vy: FloatColumn } & { [size in 'radius' | 'width' | 'height' | 'w' | 'h']?: Column | number }} SteeredSet Points, circles or rectangles in columns, with velocities to write. */

export {};
