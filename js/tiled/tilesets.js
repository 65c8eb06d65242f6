import { integerIn, requireObject } from '../errors.js';
import { fileOf, readFile, resolvePath } from './files.js';

/** @import { File } from './files.js' */
/** @import { TiledReader } from './types.js' */

/** The four highest bits of a global tile id are flags. The lowest of those is only for hexagonal maps. */
export const TILE_NUMBER = 0x0fffffff;
export const FLIPPED_HORIZONTALLY = 0x80000000;
export const FLIPPED_VERTICALLY = 0x40000000;
export const FLIPPED_DIAGONALLY = 0x20000000;

/** A tileset that claims more plain tiles than this has only so many listed. */
const MOST_LISTED = 65536;

/**
 * @typedef {object} Tile
 * @property {any} tileset Its tileset's JSON.
 * @property {number} id
 * @property {any} saved What the tileset says of it, or `{}`.
 * @property {string} [path] Its tileset's file, from the map's folder.
 */

/**
 * What a tileset says of its tiles, by id. Before Tiled 1.2 the ids were keys, and properties stood apart.
 * @param {any} json
 * @returns {Map<number, any>}
 */
function savedTilesOf({ tiles, tileproperties }) {
  if (Array.isArray(tiles)) return new Map(tiles.map((tile) => [tile?.id, tile]));
  const ids = Object.keys({ ...tiles, ...tileproperties });
  return new Map(ids.map((id) => [Number(id), { properties: tileproperties?.[id], ...tiles?.[id] }]));
}

export class Tileset {
  #file;
  /** @type {Map<number, any> | undefined} */
  #saved;

  /**
   * @param {number} firstGid
   * @param {File} file
   * @param {string} [path] For an external tileset, from the map's folder.
   */
  constructor(firstGid, file, path) {
    this.firstGid = firstGid;
    this.path = path;
    this.isRead = file.json !== undefined;
    this.#file = file;
  }

  /**
   * @param {any} entry An entry of a map's `tilesets`, or a template's `tileset`.
   * @param {TiledReader | undefined} read
   * @param {string} [template]
   */
  static async load(entry, read, template) {
    requireObject('loadTiledMap', 'a tileset', entry);
    const firstGid = integerIn('loadTiledMap', "a tileset's firstgid", entry.firstgid, 1, TILE_NUMBER);
    if (typeof entry.source !== 'string') return new Tileset(firstGid, fileOf(entry));
    const file = await readFile(read, 'tileset', entry.source, template);
    return new Tileset(firstGid, file, resolvePath(entry.source, template));
  }

  /**
   * Throws if the tileset was not read.
   * @param {string} caller
   * @param {number} id
   * @returns {Tile}
   */
  tile(caller, id) {
    const tileset = this.#file.require(caller);
    this.#saved ??= savedTilesOf(tileset);
    return { tileset, id, saved: this.#saved.get(id) ?? {}, path: this.path };
  }

  /** The templates of its tiles' collision shapes, as paths from the map's folder. */
  templates() {
    return [...savedTilesOf(this.#file.json ?? {}).values()]
      .flatMap((tile) => tile?.objectgroup?.objects ?? [])
      .filter((object) => typeof object?.template === 'string')
      .map(({ template }) => resolvePath(template, this.path));
  }

  /** The ids of its tiles; none if it was not read. A collection of images, with 0 columns, may skip some. */
  ids() {
    const { json } = this.#file;
    if (!json) return [];
    const length = json.columns === 0 ? 0 : Math.min(json.tilecount ?? 0, MOST_LISTED);
    return [...Array.from({ length }, (_, id) => id), ...savedTilesOf(json).keys()].filter(Number.isInteger);
  }
}

/**
 * The tileset of a tile's number: the last that begins at or before it.
 * @param {Tileset[]} tilesets By rising `firstGid`.
 * @param {number} number
 */
export function tilesetOf(tilesets, number) {
  for (let k = tilesets.length - 1; k >= 0; k--) {
    if (tilesets[k].firstGid <= number) return tilesets[k];
  }
  return undefined;
}
