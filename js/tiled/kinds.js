// The `kinds` of a tile layer.
import { translation } from './objects.js';
import { classAndPropertiesOf } from './properties.js';
import { fitOf, imageSizeOf, partsOf, solidOf } from './tile-shapes.js';
import { TILE_NUMBER, tilesetOf } from './tilesets.js';

/** @import { TileKind } from '../types.js' */
/** @import { Contents } from './level.js' */
/** @import { Tile } from './tilesets.js' */
/** @import { TiledTileContext, TileMapOptions } from './types.js' */

/**
 * Tiled draws a tile from the bottom-left corner of its cell, and flips it within its own frame.
 * @param {Tile} tile
 * @param {Contents} contents
 * @returns {Pick<TiledTileContext, 'kind' | 'parts'>}
 */
function collisionOf(tile, { cell, templates }) {
  if (!tile.saved.objectgroup) return { kind: undefined, parts: [] };
  const { width, height } = tile.tileset.tilerendersize === 'grid' ? cell : imageSizeOf(tile);
  const { matrix, offset } = fitOf(tile, { width, height });
  const frame = { x: offset.x, y: cell.height - height + offset.y, width, height };
  const parts = partsOf(tile, templates, matrix, translation(frame.x, frame.y));
  const shapes = solidOf(parts).map(({ shape }) => shape);
  if (shapes.length === 0) return { kind: undefined, parts };
  const isCell = frame.x === 0 && frame.y === 0 && width === cell.width && height === cell.height;
  return { kind: isCell ? { shapes } : { shapes, frame }, parts };
}

/** @param {Uint32Array} tiles */
function numbersIn(tiles) {
  /** @type {Set<number>} */
  const numbers = new Set();
  for (let k = 0; k < tiles.length; k++) {
    if (k === 0 || tiles[k] !== tiles[k - 1]) numbers.add(tiles[k] & TILE_NUMBER);
  }
  return numbers;
}

/**
 * Tiles that the layer does not use get their kinds too, since `setTile` may place them. But a fault in one
 * of those does not fail the layer.
 * @param {string} caller
 * @param {Uint32Array} tiles
 * @param {Contents} contents
 * @param {TileMapOptions['kindOf']} kindOf
 */
export function kindsOf(caller, tiles, contents, kindOf) {
  const { tilesets } = contents;
  const used = numbersIn(tiles);
  const listed = tilesets.flatMap((tileset) => tileset.ids().map((id) => tileset.firstGid + id));
  /** @type {Record<number, TileKind>} */
  const kinds = {};
  for (const gid of Uint32Array.from(new Set([...used, ...listed])).sort()) {
    const tileset = tilesetOf(tilesets, gid);
    if (!tileset || (!used.has(gid) && !tileset.isRead)) continue;
    const tile = tileset.tile(caller, gid - tileset.firstGid);
    /** @type {TiledTileContext} */
    const context = { gid, tileset: tile.tileset.name, kind: undefined, parts: [] };
    let fail;
    try {
      Object.assign(context, collisionOf(tile, contents));
    } catch (/** @type {any} */ fault) {
      fault.message = `${caller}: ${fault.message}`;
      if (used.has(gid)) {
        fail = () => {
          throw fault;
        };
        // A kind made from an empty list would be a hole in the wall.
        Object.defineProperty(context, 'parts', { get: fail, enumerable: false });
      }
    }
    const shaped = context.kind;
    const kind =
      kindOf?.({ id: tile.id, ...classAndPropertiesOf(tile.saved) }, context) || shaped || fail?.();
    if (/** @type {unknown} */ (kind) === true)
      throw new TypeError(
        `${caller}: kindOf must return a kind, such as 'solid', or nothing, but returned true`,
      );
    if (kind) kinds[gid] = kind;
  }
  return kinds;
}
