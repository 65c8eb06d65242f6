// An instance of a template saves only its place and what it overrides.
import { readFile, resolvePath } from './files.js';
import { propertiesOf } from './properties.js';
import { TILE_NUMBER, Tileset } from './tilesets.js';

/** @import { File } from './files.js' */
/** @import { TiledObject, TiledReader } from './types.js' */

/** @typedef {{ file: File, tileset?: Tileset }} Template A template of a tile object has a tileset. */

/** An instance that has one of these has its own shape. */
const SHAPE_FIELDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/** @typedef {Map<string, Template>} Templates By their paths from the map's folder. */

/**
 * The templates of the map's objects, and of the collision shapes in every tileset.
 * @param {string[]} sources Those of the map's objects.
 * @param {Tileset[]} tilesets The map's. Tiled lists a template's tileset there too, under another path.
 * @param {TiledReader | undefined} read
 * @returns {Promise<Templates>}
 */
export async function loadTemplates(sources, tilesets, read) {
  /** @type {Map<string | undefined, Tileset | Promise<Tileset>>} */
  const known = new Map(tilesets.map((tileset) => [tileset.path, tileset]));
  /** @type {Templates} */
  const templates = new Map();
  const asked = new Set();
  /** @param {string} source */
  async function load(source) {
    const path = resolvePath(source);
    if (asked.has(path)) return;
    asked.add(path);
    const file = await readFile(read, 'template', source);
    const entry = file.json?.tileset;
    let tileset;
    if (typeof entry?.source === 'string') {
      const tilesetPath = resolvePath(entry.source, source);
      const isNew = !known.has(tilesetPath);
      if (isNew) known.set(tilesetPath, Tileset.load(entry, read, source));
      tileset = await known.get(tilesetPath);
      if (isNew && tileset) await Promise.all(tileset.templates().map(load));
    }
    templates.set(path, { file, tileset });
  }
  await Promise.all([...new Set(sources), ...tilesets.flatMap((tileset) => tileset.templates())].map(load));
  return templates;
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
 * The whole of an object, which may be an instance. Then `base` is its template's object, and where its tile
 * is the template's, `tileset` is the one that its `gid` counts from.
 * @param {string} caller
 * @param {any} instance
 * @param {Templates} templates
 * @param {string} [from] The file that holds the object, if that is not the map.
 * @returns {{ object: TiledObject, base?: any, tileset?: Tileset }}
 */
export function instantiate(caller, instance, templates, from) {
  const template =
    typeof instance.template === 'string' && templates.get(resolvePath(instance.template, from));
  if (!template) return { object: instance };
  const { file, tileset } = template;
  const json = file.require(caller);
  const base = { ...json.object };
  if (SHAPE_FIELDS.some((field) => instance[field])) SHAPE_FIELDS.forEach((field) => delete base[field]);
  const object = { ...base, ...instance };
  if (base.properties && instance.properties)
    object.properties = mergedProperties(base.properties, instance.properties);
  if (instance.gid || !base.gid || !tileset) return { object, base };
  const id = (base.gid & TILE_NUMBER) - (json.tileset.firstgid ?? 1);
  object.gid = ((base.gid & ~TILE_NUMBER) | (tileset.firstGid + id)) >>> 0;
  return { object, base, tileset };
}
