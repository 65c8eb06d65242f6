// An instance of a template saves only its place and what it overrides.
import { readFile, resolvePath } from './files.js';
import { propertiesOf, TILE_NUMBER, Tileset } from './tilesets.js';

/** @import { File } from './files.js' */
/** @import { TiledObject, TiledReader } from './types.js' */

/** @typedef {{ file: File, tileset?: Tileset }} Template A template of a tile object has a tileset. */

/** An instance that has one of these has its own shape. */
const SHAPE_FIELDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/**
 * @param {Iterable<string>} sources
 * @param {Tileset[]} tilesets The map's. Tiled lists a template's tileset there too, under another path.
 * @param {TiledReader | undefined} read
 * @returns {Promise<Map<string, Template>>}
 */
export async function loadTemplates(sources, tilesets, read) {
  /** @type {Map<string | undefined, Tileset | Promise<Tileset>>} */
  const known = new Map(tilesets.map((tileset) => [tileset.path, tileset]));
  /**
   * @param {string} source
   * @returns {Promise<[string, Template]>}
   */
  async function load(source) {
    const file = await readFile(read, 'template', source);
    const entry = file.json?.tileset;
    if (typeof entry?.source !== 'string') return [source, { file }];
    const path = resolvePath(entry.source, source);
    if (!known.has(path)) known.set(path, Tileset.load(entry, read, source));
    return [source, { file, tileset: await known.get(path) }];
  }
  return new Map(await Promise.all(Array.from(sources, load)));
}

/**
 * @param {any} base
 * @param {any} own
 */
function mergedProperties(base, own) {
  if (!Array.isArray(base) || !Array.isArray(own)) return { ...propertiesOf(base), ...propertiesOf(own) };
  return [...new Map([...base, ...own].map((property) => [property.name, property])).values()];
}

/**
 * The whole object. Where its tile is the template's, `tileset` is the one that its `gid` counts from.
 * @param {string} caller
 * @param {any} instance
 * @param {Template} template
 * @returns {{ object: TiledObject, tileset?: Tileset }}
 */
export function instantiate(caller, instance, { file, tileset }) {
  const json = file.require(caller);
  const base = { ...json.object };
  if (SHAPE_FIELDS.some((field) => instance[field])) SHAPE_FIELDS.forEach((field) => delete base[field]);
  const object = { ...base, ...instance };
  if (base.properties && instance.properties)
    object.properties = mergedProperties(base.properties, instance.properties);
  if (instance.gid || !base.gid || !tileset) return { object };
  const id = (base.gid & TILE_NUMBER) - (json.tileset.firstgid ?? 1);
  object.gid = ((base.gid & ~TILE_NUMBER) | (tileset.firstGid + id)) >>> 0;
  return { object, tileset };
}
