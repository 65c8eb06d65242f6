/** @typedef {Map<string, Template>} Templates By their paths from the map's folder. */
/**
 * The templates of the map's objects, and of the collision shapes in every tileset.
 * @param {string[]} sources Those of the map's objects.
 * @param {Tileset[]} tilesets The map's. Tiled lists a template's tileset there too, under another path.
 * @param {TiledReader | undefined} read
 * @returns {Promise<Templates>}
 */
export function loadTemplates(sources: string[], tilesets: Tileset[], read: TiledReader | undefined): Promise<Templates>;
/**
 * The whole of an object, which may be an instance. Then `base` is its template's object, and where its tile
 * is the template's, `tileset` is the one that its `gid` counts from.
 * @param {string} caller
 * @param {any} instance
 * @param {Templates} templates
 * @param {string} [from] The file that holds the object, if that is not the map.
 * @returns {{ object: TiledObject, base?: any, tileset?: Tileset }}
 */
export function instantiate(caller: string, instance: any, templates: Templates, from?: string): {
    object: TiledObject;
    base?: any;
    tileset?: Tileset;
};
/**
 * By their paths from the map's folder.
 */
export type Templates = Map<string, Template>;
/**
 * A template of a tile object has a tileset.
 */
export type Template = {
    file: File;
    tileset?: Tileset;
};
import { Tileset } from './tilesets.js';
import type { TiledReader } from './types.js';
import type { TiledObject } from './types.js';
import type { File } from './files.js';
