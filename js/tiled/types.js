// The types of gamemath-wasm/tiled. Nothing here exists at run time.

/** @import { OwnShape, TileKind, TileShapes } from '../types.js' */

/**
 * An object as Tiled saved it. An instance of a template also has the template's fields and properties.
 * @typedef {{ id: number, name: string, x: number, y: number, [field: string]: any }} TiledObject
 */

/** @typedef {{ shape: OwnShape, object: TiledObject }} TiledShape One object may give several. */

/**
 * @typedef {object} TiledTile
 * @property {number} id Its number within its tileset.
 * @property {string} class Its Class, which some versions of Tiled call Type; `''` if it has none.
 * @property {Record<string, any>} properties Its custom properties, by name.
 */

/**
 * @typedef {object} TiledTileContext
 * @property {number} gid The tile's number in the map.
 * @property {string} tileset The name of its tileset.
 * @property {TileShapes | undefined} kind Its collision shapes, if it has any.
 */

/**
 * @typedef {object} TileMapOptions
 * @property {TileKind} [defaultKind] For a tile without collision shapes. The default is `'solid'`.
 * @property {(tile: TiledTile, context: TiledTileContext) => TileKind | undefined | null | false | void} [kindOf] May return another kind for a tile.
 */

/**
 * Gives the parsed JSON of an external tileset or template, or a promise of it. `source` is the path as it
 * was saved. It is relative to the map, unless `template` is given: then it is relative to that template.
 * @typedef {(source: string, template?: string) => unknown} TiledReader
 */

export {};
