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
 * A shape from a tile's collision editor, with the name, class and properties of its object there.
 */
export type TiledPart = {
    shape: OwnShape;
    name: string;
    class: string;
    properties: Record<string, any>;
};
/**
 * One object may give several.
 */
export type TiledShape = {
    shape: OwnShape;
    object: TiledObject;
    /**
     * The object's own, or else its template's, or else its tile's, or else `''`.
     */
    class: string;
    /**
     * By name: the tile's, under the template's, under the object's own.
     */
    properties: Record<string, any>;
    /**
     * For a shape from a tile's collision editor, its object there.
     */
    part?: Omit<TiledPart, "shape"> | undefined;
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
     * Its collision shapes, if it has any. Points are left out.
     */
    kind: TileShapes | undefined;
    /**
     * All that its collision editor holds, points too, placed as in `kind`.
     */
    parts: TiledPart[];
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
 * Gives the text or the parsed JSON of an external tileset or template, or a promise of it. `source` is
 * relative to the map. If a reader takes `template` and is given it, `source` is relative to that template.
 */
export type TiledReader = (source: string, template?: string) => unknown;
import type { OwnShape } from '../types.js';
import type { TileShapes } from '../types.js';
import type { TileKind } from '../types.js';
