// The `kinds` of a tile layer.
import { collisionShapesOf, fitOf, imageSizeOf, translation } from './objects.js';
import { propertiesOf, TILE_NUMBER, tilesetOf } from './tilesets.js';

/** @import { TileKind } from '../types.js' */
/** @import { Tile, Tileset } from './tilesets.js' */
/** @import { TileMapOptions } from './types.js' */

/**
 * Tiled draws a tile from the bottom-left corner of its cell, and flips it within its own frame.
 * @param {Tile} tile
 * @param {{ width: number, height: number }} cell
 */
function shapedKindOf(tile, cell) {
  if (!tile.saved.objectgroup) return undefined;
  const { width, height } = tile.tileset.tilerendersize === 'grid' ? cell : imageSizeOf(tile);
  const { matrix, offset } = fitOf(tile, { width, height });
  const frame = { x: offset.x, y: cell.height - height + offset.y, width, height };
  const shapes = collisionShapesOf(tile, matrix, translation(frame.x, frame.y));
  if (shapes.length === 0) return undefined;
  const isCell = frame.x === 0 && frame.y === 0 && width === cell.width && height === cell.height;
  return isCell ? { shapes } : { shapes, frame };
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
 * @param {Tileset[]} tilesets
 * @param {{ width: number, height: number }} cell
 * @param {TileMapOptions['kindOf']} kindOf
 */
export function kindsOf(caller, tiles, tilesets, cell, kindOf) {
  const used = numbersIn(tiles);
  const listed = tilesets.flatMap((tileset) => tileset.ids().map((id) => tileset.firstGid + id));
  /** @type {Record<number, TileKind>} */
  const kinds = {};
  for (const gid of Uint32Array.from(new Set([...used, ...listed])).sort()) {
    const tileset = tilesetOf(tilesets, gid);
    if (!tileset || (!used.has(gid) && !tileset.isRead)) continue;
    const tile = tileset.tile(caller, gid - tileset.firstGid);
    let shaped;
    let fault;
    try {
      shaped = shapedKindOf(tile, cell);
    } catch (error) {
      fault = /** @type {Error} */ (error);
    }
    const { saved } = tile;
    const chosen = kindOf?.(
      { id: tile.id, class: saved.class || saved.type || '', properties: propertiesOf(saved.properties) },
      { gid, tileset: tile.tileset.name, kind: shaped },
    );
    if (fault && !chosen && used.has(gid))
      throw Object.assign(fault, { message: `${caller}: ${fault.message}` });
    const kind = chosen || shaped;
    if (kind) kinds[gid] = kind;
  }
  return kinds;
}
