/** A map that `loadTiledMap` has read. A layer is named by its name, its path (`'Group/Layer'`) or its id. */
export class TiledLevel {
    /** @param {Contents} contents */
    constructor(contents: Contents);
    /**
     * A tile layer, as the map that `world.addTileMap` and `NavGrid` take. A tile with collision shapes has
     * them, and the others are `defaultKind`.
     * @param {string | number} name
     * @param {TileMapOptions | null} [options]
     * @returns {{ tiles: Uint32Array, columns: number, tileSize: number | { width: number, height: number }, x: number, y: number, kinds: Record<number, TileKind>, defaultKind: TileKind }}
     * @example
     * import { loadTiledMap } from 'gamemath-wasm/tiled';
     * const ground = { type: 'tilelayer', name: 'Ground', width: 2, height: 1, data: [0, 1] };
     * const level = await loadTiledMap({ tilewidth: 16, tileheight: 16, layers: [ground] });
     * level.tileMap('Ground'); // => { tiles: [0, 1], columns: 2, tileSize: 16 }
     */
    tileMap(name: string | number, options?: TileMapOptions | null): {
        tiles: Uint32Array;
        columns: number;
        tileSize: number | {
            width: number;
            height: number;
        };
        x: number;
        y: number;
        kinds: Record<number, TileKind>;
        defaultKind: TileKind;
    };
    /**
     * The shapes of an object layer, in world units, each with its object's class and properties. A polyline gives
     * a segment for each part, an outline that crosses itself several polygons, and a tile object its tile's
     * collision shapes, or else its frame. Text gives none.
     * @param {string | number} name
     * @returns {TiledShape[]}
     * @example
     * import { loadTiledMap } from 'gamemath-wasm/tiled';
     * const spawns = { type: 'objectgroup', name: 'Spawns', objects: [{ id: 1, x: 8, y: 4, point: true }] };
     * const level = await loadTiledMap({ tilewidth: 16, tileheight: 16, layers: [spawns] });
     * level.shapes('Spawns'); // => [{ shape: circle(8, 4, 0), object: { id: 1 } }]
     */
    shapes(name: string | number): TiledShape[];
    #private;
}
export type Contents = {
    cell: {
        width: number;
        height: number;
    };
    layers: Layer[];
    tileData: Map<Layer, TileData>;
    tilesets: Tileset[];
    templates: Templates;
};
import type { TileMapOptions } from './types.js';
import type { TileKind } from '../types.js';
import type { TiledShape } from './types.js';
import type { Layer } from './layers.js';
import type { TileData } from './tile-data.js';
import type { Tileset } from './tilesets.js';
import type { Templates } from './templates.js';
