/**
 * An object as Tiled saved it. An instance of a template also has the template's fields and properties.
 */
export type TiledObject = {
    id: number;
    name: string;
    x: number;
    y: number;
    [field: string]: any;
};
/**
 * One object may give several.
 */
export type TiledShape = {
    shape: OwnShape;
    object: TiledObject;
};
export type TiledTile = {
    /**
     * Its number within its tileset.
     */
    id: number;
    /**
     * Its Class, which some versions of Tiled call Type; `''` if it has none.
     */
    class: string;
    /**
     * Its custom properties, by name.
     */
    properties: Record<string, any>;
};
export type TiledTileContext = {
    /**
     * The tile's number in the map.
     */
    gid: number;
    /**
     * The name of its tileset.
     */
    tileset: string;
    /**
     * Its collision shapes, if it has any.
     */
    kind: TileShapes | undefined;
};
export type TileMapOptions = {
    /**
     * For a tile without collision shapes. The default is `'solid'`.
     */
    defaultKind?: TileKind | undefined;
    /**
     * May return another kind for a tile.
     */
    kindOf?: ((tile: TiledTile, context: TiledTileContext) => TileKind | undefined | null | false | void) | undefined;
};
/**
 * Gives the parsed JSON of an external tileset or template, or a promise of it. `source` is the path as it
 * was saved. It is relative to the map, unless `template` is given: then it is relative to that template.
 */
export type TiledReader = (source: string, template?: string) => unknown;
import type { OwnShape } from '../types.js';
import type { TileShapes } from '../types.js';
import type { TileKind } from '../types.js';
