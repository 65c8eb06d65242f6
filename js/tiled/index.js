// gamemath-wasm/tiled: reads the maps of the Tiled editor.
import { describe, MAX_INT32, numberIn, optionalObject, requireObject, wrongType } from '../errors.js';
import { isTileset } from './files.js';
import { layersIn, nameOf } from './layers.js';
import { TiledLevel as Level } from './level.js';
import { loadTemplates } from './templates.js';
import { jsonOf } from './text.js';
import { decodeTiles, shareBounds } from './tile-data.js';
import { Tileset } from './tilesets.js';

/** @import { Layer } from './layers.js' */

/** @typedef {Level} TiledLevel */
/** @typedef {import('./types.js').TiledObject} TiledObject */
/** @typedef {import('./types.js').TiledReader} TiledReader */
/** @typedef {import('./types.js').TiledShape} TiledShape */
/** @typedef {import('./types.js').TiledTile} TiledTile */
/** @typedef {import('./types.js').TileMapOptions} TileMapOptions */

const CALLER = 'loadTiledMap';

/** @param {any} map */
function requireOrthogonalMap(map) {
  if (isTileset(map))
    throw new TypeError(
      `${CALLER}: map is a tileset; load a map that uses it, and give the tileset through read`,
    );
  if (!Array.isArray(map?.layers))
    throw wrongType(
      CALLER,
      'map',
      'a Tiled map with layers, as text (reply.text()) or as JSON.parse() gives it',
      map,
    );
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    throw new RangeError(
      `${CALLER}: the map's orientation is ${describe(map.orientation)}, which is not supported; in Tiled's Map Properties, set Orientation to Orthogonal`,
    );
  }
}

/**
 * The sources of the templates that a layer's objects use.
 * @param {Layer} layer
 * @returns {string[]}
 */
function templatesIn(layer) {
  const { type, objects } = layer.saved;
  if (type !== 'objectgroup') return [];
  if (!Array.isArray(objects))
    throw wrongType(CALLER, `the objects of ${nameOf(layer)}`, 'an array', objects);
  for (const object of objects) requireObject(CALLER, `each object of ${nameOf(layer)}`, object);
  return objects.map(({ template }) => template).filter((source) => typeof source === 'string');
}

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
export async function loadTiledMap(map, options) {
  const json = jsonOf(`${CALLER}: map`, map);
  requireOrthogonalMap(json);
  optionalObject(CALLER, 'options', options);
  const read = options?.read;
  if (read != null && typeof read !== 'function') throw wrongType(CALLER, 'read', 'a function', read);
  const { tilewidth, tileheight, tilesets: entries = [] } = json;
  if (!Array.isArray(entries)) throw wrongType(CALLER, 'map.tilesets', 'an array', entries);
  const cell = {
    width: numberIn(CALLER, 'map.tilewidth', tilewidth, 1, MAX_INT32),
    height: numberIn(CALLER, 'map.tileheight', tileheight, 1, MAX_INT32),
  };
  const layers = layersIn(json);
  const sources = layers.flatMap(templatesIn);
  const tileData = new Map();
  for (const layer of layers) {
    if (layer.saved.type === 'tilelayer') tileData.set(layer, await decodeTiles(nameOf(layer), layer.saved));
  }
  shareBounds([...tileData.values()]);
  const tilesets = await Promise.all(entries.map((entry) => Tileset.load(entry, read)));
  tilesets.sort((a, b) => a.firstGid - b.firstGid);
  return new Level({
    cell,
    layers,
    tileData,
    tilesets,
    templates: await loadTemplates(sources, tilesets, read),
  });
}
