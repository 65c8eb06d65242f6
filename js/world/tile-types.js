/** @import { Column } from '../types.js' */

/** @typedef {'empty' | 'solid' | 'oneWay' | { left: number, right: number }} TileKind A slope has two heights from the tile's bottom, 0 to 1. */

/**
 * @typedef {object} TileMap
 * @property {Column} tiles Row by row, as in a Tiled layer's `data`, flip bits included. 0 is empty.
 * @property {number} columns
 * @property {number | { width: number, height: number }} tileSize
 * @property {Record<number, TileKind> | Map<number, TileKind>} [kinds] By tile number. The default is solid.
 * @property {number} [x]
 * @property {number} [y]
 */

export {};
