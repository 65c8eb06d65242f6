import { finite, requireObject, requireWithin, wrongType } from '../errors.js';

/**
 * A layer that is not a group. `path` has the names of its groups and its own, and `x`, `y` is the sum of
 * their offsets.
 * @typedef {{ saved: any, path: string, x: number, y: number }} Layer
 */

/** Of groups, and of the elements of an XML file. */
export const MAX_DEPTH = 256;

const METHODS = /** @type {Record<string, string>} */ ({
  tilelayer: 'a tile layer; read it with tileMap()',
  objectgroup: 'an object layer; read it with shapes()',
});

/** @param {Layer} layer */
export const nameOf = (layer) => `the layer ${JSON.stringify(layer.path)}`;

/**
 * @param {any} group A map, or a group layer.
 * @param {Layer} [parent]
 * @returns {Layer[]}
 */
export function layersIn(group, parent, depth = 0) {
  requireWithin('loadTiledMap', 'the map', depth, 'nested groups', MAX_DEPTH);
  const name = `the layers of ${parent ? nameOf(parent) : 'the map'}`;
  if (!Array.isArray(group.layers)) throw wrongType('loadTiledMap', name, 'an array', group.layers);
  return group.layers.flatMap((/** @type {any} */ saved) => {
    requireObject('loadTiledMap', `each of ${name}`, saved);
    const path = parent ? `${parent.path}/${saved.name}` : String(saved.name);
    const layer = { saved, path, x: parent?.x ?? 0, y: parent?.y ?? 0 };
    layer.x += finite('loadTiledMap', `offsetx of ${nameOf(layer)}`, saved.offsetx ?? 0);
    layer.y += finite('loadTiledMap', `offsety of ${nameOf(layer)}`, saved.offsety ?? 0);
    return saved.type === 'group' ? layersIn(saved, layer, depth + 1) : [layer];
  });
}

/**
 * The one layer of a type that has this path, or else this name or id.
 * @param {string} caller
 * @param {Layer[]} layers
 * @param {'tilelayer' | 'objectgroup'} type
 * @param {string | number} name
 */
export function findLayer(caller, layers, type, name) {
  if (typeof name !== 'string' && typeof name !== 'number')
    throw wrongType(caller, 'name', "a layer's name", name);
  const named = layers.filter(({ saved, path }) => name === path || name === saved.name || name === saved.id);
  const fitting = named.filter(({ saved }) => saved.type === type);
  const byPath = fitting.filter(({ path }) => path === name);
  const found = byPath.length > 0 ? byPath : fitting;
  if (found.length === 1) return found[0];

  const shown = JSON.stringify(name);
  if (found.length > 1) {
    const choices = found.map(({ saved, path }) => `${JSON.stringify(path)} (id ${saved.id})`).join(', ');
    throw new RangeError(
      `${caller}: ${found.length} layers are named ${shown}; pass the path or the id of one: ${choices}`,
    );
  }
  /** @param {string} wanted */
  const listOf = (wanted) =>
    layers.flatMap(({ saved, path }) => (saved.type === wanted ? JSON.stringify(path) : [])).join(', ') ||
    'none';
  const other = METHODS[named[0]?.saved.type];
  const fault = other ? `${shown} is ${other}` : `no tile or object layer is named ${shown}`;
  throw new RangeError(
    `${caller}: ${fault}. Tile layers: ${listOf('tilelayer')}. Object layers: ${listOf('objectgroup')}`,
  );
}
