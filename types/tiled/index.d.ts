/**
 * Reads an orthogonal map that Tiled saved, as XML or JSON. It does not change `map`. `read` is asked for each
 * external tileset and template; a file that it cannot give fails only the layers that need it.
 * @param {unknown} map The file's text, or its parsed JSON.
 * @param {{ read?: TiledReader } | null} [options]
 * @returns {Promise<TiledLevel>}
 * @example
 * import { loadTiledMap } from 'gamemath-wasm/tiled';
 * const walls = { type: 'objectgroup', name: 'Walls', objects: [{ id: 1, x: 8, y: 0, width: 4, height: 30 }] };
 * const level = await loadTiledMap({ tilewidth: 16, tileheight: 16, tilesets: [], layers: [walls] });
 * level.shapes('Walls')[0].shape; // => rect(8, 0, 4, 30)
 */
export function loadTiledMap(map: unknown, options?: {
    read?: TiledReader;
} | null): Promise<TiledLevel>;
export type TiledLevel = Level;
export type TiledObject = import("./types.js").TiledObject;
export type TiledReader = import("./types.js").TiledReader;
export type TiledShape = import("./types.js").TiledShape;
export type TiledTile = import("./types.js").TiledTile;
export type TileMapOptions = import("./types.js").TileMapOptions;
import { TiledLevel as Level } from './level.js';
