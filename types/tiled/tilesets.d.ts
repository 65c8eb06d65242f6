/**
 * The tileset of a tile's number: the last that begins at or before it.
 * @param {Tileset[]} tilesets By rising `firstGid`.
 * @param {number} number
 */
export function tilesetOf(tilesets: Tileset[], number: number): Tileset | undefined;
/** @import { File } from './files.js' */
/** @import { TiledReader } from './types.js' */
/** The four highest bits of a global tile id are flags. The lowest of those is only for hexagonal maps. */
export const TILE_NUMBER: 268435455;
export const FLIPPED_HORIZONTALLY: 2147483648;
export const FLIPPED_VERTICALLY: 1073741824;
export const FLIPPED_DIAGONALLY: 536870912;
export class Tileset {
    /**
     * @param {any} entry An entry of a map's `tilesets`, or a template's `tileset`.
     * @param {TiledReader | undefined} read
     * @param {string} [template]
     */
    static load(entry: any, read: TiledReader | undefined, template?: string): Promise<Tileset>;
    /**
     * @param {number} firstGid
     * @param {File} file
     * @param {string} [path] For an external tileset, from the map's folder.
     */
    constructor(firstGid: number, file: File, path?: string);
    firstGid: number;
    path: string | undefined;
    isRead: boolean;
    /**
     * Throws if the tileset was not read.
     * @param {string} caller
     * @param {number} id
     * @returns {Tile}
     */
    tile(caller: string, id: number): Tile;
    /** The templates of its tiles' collision shapes, as paths from the map's folder. */
    templates(): string[];
    /** The ids of its tiles; none if it was not read. A collection of images, with 0 columns, may skip some. */
    ids(): number[];
    #private;
}
export type Tile = {
    /**
     * Its tileset's JSON.
     */
    tileset: any;
    id: number;
    /**
     * What the tileset says of it, or `{}`.
     */
    saved: any;
    /**
     * Its tileset's file, from the map's folder.
     */
    path?: string | undefined;
};
import type { TiledReader } from './types.js';
import type { File } from './files.js';
