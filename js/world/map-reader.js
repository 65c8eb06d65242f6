// Checks a tile map as Tiled saves it, and makes a plain copy.
import { arrayKind } from '../bridge/columns.js';
import { readPoint } from '../bridge/points.js';
import { bitsOf, integerIn, numberIn, requireObject, wrongType } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';

/** @import { Column, TileKind, TileMap } from '../types.js' */

const MAX_TILES = 67108864;

/**
 * A flipped tile is negative in an Int32Array. But -1 is how some editors write an empty cell.
 * @param {string} caller
 * @param {string} name
 * @param {number} tile
 */
export function checkedTile(caller, name, tile) {
  if (tile === -1)
    throw new RangeError(`${caller}: ${name} is -1, but an empty tile is 0, as in Tiled's JSON`);
  return bitsOf(caller, name, tile);
}

/**
 * @param {string} caller
 * @param {Column} tiles
 * @param {number} columns
 */
function readTiles(caller, tiles, columns) {
  if (typeof tiles === 'string') {
    throw new TypeError(
      `${caller}: tiles is a string; in Tiled's map properties, set Tile Layer Format to CSV, and export as JSON`,
    );
  }
  if (!arrayKind(tiles)) throw wrongType(caller, 'tiles', "a finite layer's data: one flat array", tiles);
  const count = tiles.length;
  if (count > MAX_TILES)
    throw new RangeError(`${caller}: tiles has ${count} tiles, over the limit of 67,108,864`);
  if (count === 0 || count % columns !== 0)
    throw new RangeError(
      `${caller}: tiles has ${count} tiles, which is not whole rows of ${columns} columns`,
    );
  const copy = new Uint32Array(count);
  for (let k = 0; k < count; k++) {
    const tile = tiles[k];
    const plain = typeof tile === 'number' && (tile >>> 0 === tile || (tile < -1 && (tile | 0) === tile));
    copy[k] = plain ? tile : checkedTile(caller, `tiles[${k}]`, tile);
  }
  return copy;
}

/**
 * @param {string} caller
 * @param {NonNullable<TileMap['kinds']>} kinds
 * @returns {{ tile: number, kind: TileKind }[]} In order of tile.
 */
function readKinds(caller, kinds) {
  requireObject(caller, 'kinds', kinds);
  const entries = (kinds instanceof Map ? [...kinds] : Object.entries(kinds)).map(([key, kind]) => {
    const name = `kinds[${key}]`;
    const tile = integerIn(caller, `the key of ${name}`, Number(key), 0, 0x0fffffff);
    if (typeof kind === 'object' && kind !== null) {
      const left = numberIn(caller, `${name}.left`, kind.left, 0, 1);
      return { tile, kind: { left, right: numberIn(caller, `${name}.right`, kind.right, 0, 1) } };
    }
    if (!['empty', 'solid', 'oneWay'].includes(kind ?? 'solid'))
      throw wrongType(caller, name, "'empty', 'solid', 'oneWay' or {left, right}", kind);
    return { tile, kind: kind ?? 'solid' };
  });
  return entries.sort((a, b) => a.tile - b.tile);
}

/**
 * @param {string} caller
 * @param {TileMap} map
 */
export function readMap(caller, map) {
  requireObject(caller, 'map', map);
  const { tileSize } = map;
  const columns = integerIn(caller, 'columns', map.columns, 1, MAX_TILES);
  const sides =
    typeof tileSize === 'object' && tileSize !== null
      ? [tileSize.width, tileSize.height]
      : [tileSize, tileSize];
  const [tileWidth, tileHeight] = sides.map((side) =>
    numberIn(caller, 'tileSize', side, 1 / MAX_COORDINATE, 1e40),
  );
  const corner = { x: map.x ?? 0, y: map.y ?? 0 };
  readPoint(caller, 'map', corner, corner);
  const kinds = readKinds(caller, map.kinds ?? {});
  return { tiles: readTiles(caller, map.tiles, columns), columns, tileWidth, tileHeight, ...corner, kinds };
}
