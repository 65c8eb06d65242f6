/** @import { Column, Shape } from '../types.js' */

/** @typedef {{ left: number, right: number, oneWay?: boolean }} TileSlope Two heights from the tile's bottom, 0 to 1. */

/**
 * @typedef {object} TileShapes
 * @property {readonly Shape[]} shapes From the cell's top-left corner, in world units. They may overhang the cell.
 * @property {boolean} [oneWay]
 * @property {{ x?: number, y?: number, width: number, height: number }} [frame] The tile's picture, inside which the shapes are flipped, if it is not the cell.
 */

/** @typedef {'empty' | 'solid' | 'oneWay' | TileSlope | TileShapes} TileKind */

/** @typedef {string & {}} AnyName What TypeScript takes a name such as `'oneWay'` for, in an object that is kept in a variable. The call checks it. */

/**
 * @typedef {object} TileMap
 * @property {Column | readonly Column[]} tiles Row by row, as in a Tiled layer's `data`, flip bits included; or an array of rows. 0 is empty.
 * @property {number} [columns] It may be left out only with an array of rows.
 * @property {number | { width: number, height: number } | { w: number, h: number }} tileSize
 * @property {Readonly<Record<number, TileKind | AnyName>> | ReadonlyMap<number, TileKind | AnyName>} [kinds] By tile number.
 * @property {TileKind | AnyName} [defaultKind] For a tile that `kinds` does not name. It is 'solid' by default.
 * @property {number} [x]
 * @property {number} [y]
 */

/** @typedef {{ tiles: Uint8Array, columns: number, tileSize: number | { width: number, height: number }, x: number, y: number, detail: { coverage: Uint8Array, outlines: Float64Array } }} Raster A tile map of 0 and 1. Its `detail` tells a `NavGrid` the true shapes, in a form that may change. */

/** @typedef {{ count: number, column: Int32Array, row: Int32Array }} TileList */

export {};
