import { bitsOf, optionalObject, wrongType } from '../errors.js';
import { kindsOf } from './kinds.js';
import { findLayer, nameOf } from './layers.js';
import { naming, shapesOfObject, translation } from './objects.js';
import { classAndPropertiesOf } from './properties.js';
import { instantiate } from './templates.js';
import { joinChunks } from './tile-data.js';
import { shapesOfTileObject } from './tile-shapes.js';
import { TILE_NUMBER, tilesetOf } from './tilesets.js';

/** @import { TileKind } from '../types.js' */
/** @import { Layer } from './layers.js' */
/** @import { Templates } from './templates.js' */
/** @import { TileData } from './tile-data.js' */
/** @import { Tileset } from './tilesets.js' */
/** @import { TiledShape, TileMapOptions } from './types.js' */

/**
 * @typedef {object} Contents
 * @property {{ width: number, height: number }} cell
 * @property {Layer[]} layers
 * @property {Map<Layer, TileData>} tileData
 * @property {Tileset[]} tilesets
 * @property {Templates} templates
 */

/**
 * @param {string} subject
 * @param {number} gid
 * @param {Tileset[]} tilesets
 * @param {Tileset} [known] The one that it is in.
 */
function tileOf(subject, gid, tilesets, known) {
  const number = bitsOf(subject, 'gid', gid) & TILE_NUMBER;
  const tileset = known ?? tilesetOf(tilesets, number);
  if (!tileset) throw new RangeError(`${subject} cannot be a shape: its tile ${number} is in no tileset`);
  return tileset.tile(subject, number - tileset.firstGid);
}

/** A map that `loadTiledMap` has read. A layer is named by its name, its path (`'Group/Layer'`) or its id. */
export class TiledLevel {
  #contents;

  /** @param {Contents} contents */
  constructor(contents) {
    this.#contents = contents;
  }

  /**
   * A tile layer, as the map that `world.addTileMap` and `NavGrid` take. A tile with collision shapes has
   * them, and the others are `defaultKind`.
   * @param {string | number} name
   * @param {TileMapOptions | null} [options]
   * @returns {{ tiles: Uint32Array, columns: number, tileSize: number | { width: number, height: number }, x: number, y: number, kinds: Record<number, TileKind>, defaultKind: TileKind }}
   * @example
   * import { loadTiledMap } from 'gamemath-wasm/tiled';
   * const ground = { type: 'tilelayer', name: 'Ground', width: 2, height: 1, data: [0, 1] };
   * const level = await loadTiledMap({ tilewidth: 16, tileheight: 16, layers: [ground] });
   * level.tileMap('Ground'); // => { tiles: [0, 1], columns: 2, tileSize: 16 }
   */
  tileMap(name, options) {
    const caller = 'level.tileMap';
    optionalObject(caller, 'options', options);
    const { defaultKind, kindOf } = options ?? {};
    if (kindOf != null && typeof kindOf !== 'function')
      throw wrongType(caller, 'kindOf', 'a function', kindOf);
    const { cell, layers, tileData } = this.#contents;
    const layer = findLayer(caller, layers, 'tilelayer', name);
    const data = /** @type {TileData} */ (tileData.get(layer));
    const tiles = joinChunks(data);
    return {
      tiles,
      columns: data.width,
      tileSize: cell.width === cell.height ? cell.width : { ...cell },
      x: layer.x + data.x * cell.width,
      y: layer.y + data.y * cell.height,
      kinds: kindsOf(caller, tiles, this.#contents, kindOf),
      defaultKind: defaultKind ?? 'solid',
    };
  }

  /**
   * The shapes of an object layer, in world units, each with its object's class and properties. A polyline gives
   * a segment for each part, an outline that crosses itself several polygons, and a tile object its tile's
   * collision shapes, or else its frame. Text gives none.
   * @param {string | number} name
   * @returns {TiledShape[]}
   * @example
   * import { loadTiledMap } from 'gamemath-wasm/tiled';
   * const spawns = { type: 'objectgroup', name: 'Spawns', objects: [{ id: 1, x: 8, y: 4, point: true }] };
   * const level = await loadTiledMap({ tilewidth: 16, tileheight: 16, layers: [spawns] });
   * level.shapes('Spawns'); // => [{ shape: circle(8, 4, 0), object: { id: 1 } }]
   */
  shapes(name) {
    const caller = 'level.shapes';
    const { layers, tilesets, templates } = this.#contents;
    const layer = findLayer(caller, layers, 'objectgroup', name);
    const offset = translation(layer.x, layer.y);
    return layer.saved.objects.flatMap((/** @type {any} */ saved) => {
      const subject = `${caller}: object ${saved.id} of ${nameOf(layer)}`;
      const { object, base, tileset } = instantiate(subject, saved, templates);
      const tile = object.gid ? tileOf(subject, object.gid, tilesets, tileset) : undefined;
      const entries = naming(subject, () =>
        tile
          ? shapesOfTileObject(object, tile, templates, offset)
          : shapesOfObject(object, offset).map((shape) => ({ shape })),
      );
      const shown = classAndPropertiesOf(tile?.saved, base, saved);
      return entries.map((entry) => ({ ...entry, object, ...shown }));
    });
  }
}
