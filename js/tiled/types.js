// The types of gamemath-wasm/tiled. Nothing here exists at run time.

/** @import { OwnShape, TileKind, TileShapes } from '../types.js' */

/**
 * An object as Tiled saved it. An instance of a template also has the template's fields and properties.
 * @typedef {{ id: number, name: string, x: number, y: number, [field: string]: any }} TiledObject
 */

/**
 * A shape from a tile's collision editor, with the name, class and properties of its object there.
 * @typedef {{ shape: OwnShape, name: string, class: string, properties: Record<string, any> }} TiledPart
 */

/**
 * One object may give several.
 * @typedef {object} TiledShape
 * @property {OwnShape} shape
 * @property {TiledObject} object
 * @property {string} class The object's own, or else its template's, or else its tile's, or else `''`.
 * @property {Record<string, any>} properties By name: the tile's, under the template's, under the object's own.
 * @property {Omit<TiledPart, 'shape'>} [part] For a shape from a tile's collision editor, its object there.
 */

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
 * @property {TileShapes | undefined} kind Its collision shapes, if it has any. Points are left out.
 * @property {TiledPart[]} parts All that its collision editor holds, points too, placed as in `kind`.
 */

/**
 * @typedef {object} TileMapOptions
 * @property {TileKind} [defaultKind] For a tile without collision shapes. The default is `'solid'`.
 * @property {(tile: TiledTile, context: TiledTileContext) => TileKind | undefined | null | false | void} [kindOf] May return another kind for a tile.
 */

/**
 * Gives the text or the parsed JSON of an external tileset or template, or a promise of it. `source` is
 * relative to the map. If a reader takes `template` and is given it, `source` is relative to that template.
 * @typedef {(source: string, template?: string) => unknown} TiledReader
 */

export {};
