/**
 * @param {Iterable<string>} sources
 * @param {Tileset[]} tilesets The map's. Tiled lists a template's tileset there too, under another path.
 * @param {TiledReader | undefined} read
 * @returns {Promise<Map<string, Template>>}
 */
export function loadTemplates(sources: Iterable<string>, tilesets: Tileset[], read: TiledReader | undefined): Promise<Map<string, Template>>;
/**
 * The whole object. Where its tile is the template's, `tileset` is the one that its `gid` counts from.
 * @param {string} caller
 * @param {any} instance
 * @param {Template} template
 * @returns {{ object: TiledObject, tileset?: Tileset }}
 */
export function instantiate(caller: string, instance: any, { file, tileset }: Template): {
    object: TiledObject;
    tileset?: Tileset;
};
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
