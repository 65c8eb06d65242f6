import { bitsOf, optionalObject, wrongType } from '../errors.js';
import { kindsOf } from './kinds.js';
import { findLayer, nameOf } from './layers.js';
import { naming, shapesOfObject, shapesOfTileObject, translation } from './objects.js';
import { instantiate } from './templates.js';
import { joinChunks } from './tile-data.js';
import { TILE_NUMBER, tilesetOf } from './tilesets.js';

/** @import { TileKind } from '../types.js' */
/** @import { Layer } from './layers.js' */
/** @import { Template } from './templates.js' */
/** @import { TileData } from './tile-data.js' */
/** @import { Tileset } from './tilesets.js' */
/** @import { TiledShape, TileMapOptions } from './types.js' */

/**
 * @typedef {object} Contents
 * @property {{ width: number, height: number }} cell
 * @property {Layer[]} layers
 * @property {Map<Layer, TileData>} tileData
 * @property {Tileset[]} tilesets
 * @property {Map<string, Template>} templates
 */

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
    const { cell, layers, tileData, tilesets } = this.#contents;
    const layer = findLayer(caller, layers, 'tilelayer', name);
    const data = /** @type {TileData} */ (tileData.get(layer));
    const tiles = joinChunks(data);
    return {
      tiles,
      columns: data.width,
      tileSize: cell.width === cell.height ? cell.width : { ...cell },
      x: layer.x + data.x * cell.width,
      y: layer.y + data.y * cell.height,
      kinds: kindsOf(caller, tiles, tilesets, cell, kindOf),
      defaultKind: defaultKind ?? 'solid',
    };
  }

  /**
   * The shapes of an object layer, in world units, each with the object that it came from. A polyline gives
   * a segment for each part, and a tile object its tile's collision shapes, or else its frame. Text gives none.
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
      const template = templates.get(saved.template);
      const { object, tileset } = template ? instantiate(subject, saved, template) : { object: saved };
      const shapes = naming(subject, () => {
        if (!object.gid) return shapesOfObject(object, offset);
        const number = bitsOf('object', 'gid', object.gid) & TILE_NUMBER;
        const owner = tileset ?? tilesetOf(tilesets, number);
        if (!owner) throw new RangeError(`its tile ${number} is in no tileset`);
        return shapesOfTileObject(object, owner.tile(subject, number - owner.firstGid), offset);
      });
      return shapes.map((shape) => ({ shape, object }));
    });
  }
}
