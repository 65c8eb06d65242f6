// Checks a tile map as Tiled saves it, and copies it into the core.
import { arrayKind, FLOAT64 } from '../bridge/columns.js';
import { bitsOf, integerIn, numberIn, requireObject, wrongType } from '../errors.js';
import { heapF64, heapI32, mailbox } from '../bridge/memory.js';
import { MAX_COORDINATE } from '../bridge/points.js';
import { core } from '../bridge/module.js';
import { OPERANDS, sendPoint } from '../shapes/shape-reader.js';
import { OPTIONS } from './arguments.js';

/** @import { Column, TileMap } from '../types.js' */

const CALLER = 'World.addTileMap';
const MAX_TILES = 67108864;
const MAX_SLOPES = 4096;
// As the codes in src/world/tile_kinds.hpp.
const KINDS = ['empty', 'solid', 'oneWay'];
const SLOPE = 3;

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
 * @param {Column} tiles
 * @param {number} columns
 */
function sendTiles(tiles, columns) {
  if (typeof tiles === 'string') {
    throw new TypeError(
      `${CALLER}: tiles is a string; in Tiled's map properties, set Tile Layer Format to CSV, and export as JSON`,
    );
  }
  if (!arrayKind(tiles)) throw wrongType(CALLER, 'tiles', "a finite layer's data: one flat array", tiles);
  const count = tiles.length;
  if (count > MAX_TILES)
    throw new RangeError(`${CALLER}: tiles has ${count} tiles, over the limit of 67,108,864`);
  if (count === 0 || count % columns !== 0)
    throw new RangeError(
      `${CALLER}: tiles has ${count} tiles, which is not whole rows of ${columns} columns`,
    );
  const first = core().roomForTiles(count) >>> 2;
  const heap = heapI32;
  for (let k = 0; k < count; k++) {
    const tile = tiles[k];
    const plain = typeof tile === 'number' && (tile >>> 0 === tile || (tile < -1 && (tile | 0) === tile));
    heap[first + k] = plain ? tile : checkedTile(CALLER, `tiles[${k}]`, tile);
  }
}

/**
 * Returns how many there are.
 * @param {NonNullable<TileMap['kinds']>} kinds
 */
function sendKinds(kinds) {
  requireObject(CALLER, 'kinds', kinds);
  const rows = (kinds instanceof Map ? [...kinds] : Object.entries(kinds)).map(([key, kind]) => {
    const name = `kinds[${key}]`;
    const tile = integerIn(CALLER, `the key of ${name}`, Number(key), 0, 0x0fffffff);
    if (typeof kind === 'object' && kind !== null) {
      return [
        tile,
        SLOPE,
        numberIn(CALLER, `${name}.left`, kind.left, 0, 1),
        numberIn(CALLER, `${name}.right`, kind.right, 0, 1),
      ];
    }
    const code = KINDS.indexOf(kind ?? 'solid');
    if (code < 0) throw wrongType(CALLER, name, "'empty', 'solid', 'oneWay' or {left, right}", kind);
    return [tile, code, 0, 0];
  });
  if (rows.filter((row) => row[1] === SLOPE).length > MAX_SLOPES)
    throw new RangeError(`${CALLER}: kinds is over the limit of 4,096 slopes`);
  const first = core().stageColumn(0, FLOAT64, 4 * rows.length) >>> 3;
  heapF64.set(rows.sort((a, b) => a[0] - b[0]).flat(), first);
  return rows.length;
}

/** @param {TileMap} map */
export function sendTileMap(map) {
  requireObject(CALLER, 'map', map);
  const { tileSize } = map;
  const columns = integerIn(CALLER, 'columns', map.columns, 1, MAX_TILES);
  const sides =
    typeof tileSize === 'object' && tileSize !== null
      ? [tileSize.width, tileSize.height]
      : [tileSize, tileSize];
  sides.forEach(
    (side, axis) =>
      (mailbox[OPERANDS + 2 + axis] = numberIn(CALLER, 'tileSize', side, 1 / MAX_COORDINATE, 1e40)),
  );
  sendPoint(CALLER, 'map', { x: map.x ?? 0, y: map.y ?? 0 }, OPERANDS);
  const kinds = sendKinds(map.kinds ?? {});
  sendTiles(map.tiles, columns);
  mailbox[OPTIONS + 2] = columns;
  mailbox[OPTIONS + 3] = kinds;
}
