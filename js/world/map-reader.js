// Checks a tile map as a game holds it, and makes a plain copy. World and NavGrid share this file, so it
// imports no wasm module, and leaves a kind's shapes unread.
import { arrayKind } from '../bridge/columns.js';
import { coordinate, readPoint } from '../bridge/points.js';
import { bitsOf, describe, integerIn, numberIn, requireObject, requireWithin, wrongType } from '../errors.js';
import {
  MAX_COORDINATE,
  MAX_SHAPED_KINDS,
  MAX_TILE_SHAPES,
  MAX_TILES,
  TILE_FORM_EMPTY,
  TILE_FORM_FULL,
  TILE_FORM_SHAPES,
  TILE_FORM_SLOPE,
  TILE_NUMBER_BITS,
} from '../generated/constants.js';
import { TileKindRecord } from '../generated/records.js';

/** @import { Column, Shape, TileMap } from '../types.js' */

/**
 * @typedef {object} CheckedKind
 * @property {number} tile 0 for the default kind.
 * @property {string} name For errors.
 * @property {number} form
 * @property {boolean} oneWay
 * @property {number} left
 * @property {number} right
 * @property {readonly Shape[]} shapes
 * @property {{ x: number, y: number, width: number, height: number } | null} frame
 */

const LARGEST_TILE_SIZE = 1e40;
/** What -1 becomes in a Uint32Array. As a tile it would be the last of 268 million, with every flip. */
const UNSIGNED_MINUS_ONE = 0xffffffff;

/**
 * A tile as an unsigned number. A flipped one is negative in an Int32Array, but -1 is how Phaser and others
 * write an empty cell, and their tiles count from 0.
 * @param {string} caller
 * @param {string} name
 * @param {number} tile
 */
export function checkedTile(caller, name, tile) {
  const bits = bitsOf(caller, name, tile) >>> 0;
  if (bits !== UNSIGNED_MINUS_ONE) return bits;
  throw new RangeError(
    `${caller}: ${name} is ${tile === -1 ? '-1' : `${tile}, which is -1 in a Uint32Array`}, but here an empty ` +
      'tile is 0 and the others count from 1; if yours count from 0, add 1 to every tile and to every key of kinds',
  );
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {Column} from
 * @param {number} count
 * @param {Uint32Array} to
 * @param {number} first
 */
function copyTiles(caller, name, from, count, to, first) {
  for (let k = 0; k < count; k++) {
    const tile = from[k];
    const plain =
      typeof tile === 'number' && (tile >>> 0 === tile || (tile | 0) === tile) && (tile | 0) !== -1;
    to[first + k] = plain ? tile : checkedTile(caller, `${name}[${k}]`, tile);
  }
}

/**
 * @param {string} caller
 * @param {number} count
 * @param {number} columns
 */
function roomForTiles(caller, count, columns) {
  requireWithin(caller, 'tiles', count, 'tiles', MAX_TILES);
  if (count === 0 || count % columns !== 0)
    throw new RangeError(
      `${caller}: tiles has ${count} tiles, which is not whole rows of ${columns} columns`,
    );
  return new Uint32Array(count);
}

/**
 * @param {string} caller
 * @param {readonly Column[]} rows
 * @param {number | undefined} given The map's `columns`.
 */
function readNestedRows(caller, rows, given) {
  const [count, columns] = [rows.length, rows[0].length];
  if (given != null && integerIn(caller, 'columns', given, 1, MAX_TILES) !== columns)
    throw new RangeError(
      `${caller}: columns is ${given}, but the rows of tiles have ${columns}; leave it out`,
    );
  const tiles = roomForTiles(caller, count * columns, columns);
  for (let k = 0; k < count; k++) {
    const row = rows[k];
    if (!arrayKind(row) || row.length !== columns)
      throw wrongType(caller, `tiles[${k}]`, `a row of ${columns} tiles, as tiles[0] is`, row);
    copyTiles(caller, `tiles[${k}]`, row, columns, tiles, k * columns);
  }
  return { tiles, columns };
}

/**
 * @param {string} caller
 * @param {any} given
 * @param {any} columns
 * @returns {{ tiles: Uint32Array, columns: number }}
 */
function readTiles(caller, given, columns) {
  if (typeof given === 'string') {
    throw new TypeError(
      `${caller}: tiles is a string; read the map with loadTiledMap from 'gamemath-wasm/tiled', or set its Tile Layer Format to CSV`,
    );
  }
  if (!arrayKind(given)) throw wrongType(caller, 'tiles', 'one flat array, or an array of rows', given);
  if (arrayKind(given[0])) return readNestedRows(caller, given, columns);
  const tiles = roomForTiles(caller, given.length, integerIn(caller, 'columns', columns, 1, MAX_TILES));
  copyTiles(caller, 'tiles', given, tiles.length, tiles, 0);
  return { tiles, columns };
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} size
 */
export function readSize(caller, name, size) {
  /** @type {(part: string, side: number) => number} */
  const checked = (part, side) => {
    if (typeof side !== 'number') throw wrongType(caller, name, 'a number, {width, height} or {w, h}', size);
    if (side >= 1 / MAX_COORDINATE && side <= LARGEST_TILE_SIZE) return side;
    throw new RangeError(`${caller}: ${name}${part} must be above 0, from 1e-50 to 1e40, but is ${side}`);
  };
  if (typeof size !== 'object' || size === null) return { width: checked('', size), height: size };
  return {
    width: checked('.width', size.width ?? size.w),
    height: checked('.height', size.height ?? size.h),
  };
}

/**
 * The entries of an object or a Map that is keyed by tile number, in order, less those that hold nothing.
 * @template T
 * @param {string} caller
 * @param {string} name
 * @param {Readonly<Record<number, T>> | ReadonlyMap<number, T>} table
 * @returns {[tile: number, value: T][]}
 */
export function tileEntries(caller, name, table) {
  requireObject(caller, name, table);
  // Unlike instanceof, the tag also knows a Map from another realm.
  const map = /** @type {ReadonlyMap<number, T>} */ (table);
  const entries = Object.prototype.toString.call(table) === '[object Map]' ? [...map] : Object.entries(table);
  /** @type {[number, T][]} */
  const numbered = entries.map(([key, value]) => {
    const tile = Number(key);
    if (Number.isNaN(tile))
      throw new RangeError(`${caller}: ${name} goes by tile number, but has the key ${describe(key)}`);
    return [integerIn(caller, `the key of ${name}[${key}]`, tile, 0, TILE_NUMBER_BITS), value];
  });
  return numbered
    .filter(([, value]) => value != null)
    .sort((a, b) => a[0] - b[0])
    .filter(([tile], k, sorted) => k === 0 || tile !== sorted[k - 1][0]);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} frame
 */
function readFrame(caller, name, frame) {
  requireObject(caller, name, frame);
  const x = coordinate(caller, `${name}.x`, frame.x ?? 0);
  return { x, y: coordinate(caller, `${name}.y`, frame.y ?? 0), ...readSize(caller, name, frame) };
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} tile
 * @param {any} kind
 * @returns {CheckedKind}
 */
function readKind(caller, name, tile, kind) {
  const blank = {
    tile,
    name,
    form: TILE_FORM_FULL,
    oneWay: false,
    left: 0,
    right: 0,
    shapes: [],
    frame: null,
  };
  if (kind === 'empty') return { ...blank, form: TILE_FORM_EMPTY };
  if (kind === 'solid' || kind === 'oneWay') return { ...blank, oneWay: kind === 'oneWay' };
  const { left, right, shapes, frame, oneWay, oneway, sensor, isSensor, layer, mask } = Object(kind);
  if (sensor || isSensor || (layer ?? mask) != null)
    throw new TypeError(
      `${caller}: ${name} cannot have sensor, layer or mask; add a second map with those options`,
    );
  if (oneway && oneWay == null)
    throw new TypeError(`${caller}: in ${name}, the option is called oneWay, not oneway`);
  if (shapes != null) {
    if (!Array.isArray(shapes)) throw wrongType(caller, `${name}.shapes`, 'an array of shapes', shapes);
    if (shapes.length === 0) return { ...blank, form: TILE_FORM_EMPTY };
    const picture = frame == null ? null : readFrame(caller, `${name}.frame`, frame);
    return { ...blank, form: TILE_FORM_SHAPES, oneWay: Boolean(oneWay), shapes: [...shapes], frame: picture };
  }
  if (left === undefined && right === undefined)
    throw wrongType(caller, name, "'empty', 'solid', 'oneWay', {left, right} or {shapes}", kind);
  return {
    ...blank,
    form: TILE_FORM_SLOPE,
    oneWay: Boolean(oneWay),
    left: numberIn(caller, `${name}.left`, left, 0, 1),
    right: numberIn(caller, `${name}.right`, right, 0, 1),
  };
}

/**
 * The default kind, and then the others in order of tile.
 * @param {string} caller
 * @param {TileMap} map
 */
function readKinds(caller, map) {
  const kinds = tileEntries(caller, 'kinds', map.kinds ?? {}).map(([tile, kind]) =>
    readKind(caller, `kinds[${tile}]`, tile, kind),
  );
  if (kinds[0]?.tile === 0 && kinds.shift()?.form !== TILE_FORM_EMPTY) {
    throw new RangeError(
      `${caller}: kinds[0] cannot be set, since tile 0 is always empty; if your tiles count from 0, add 1 to ` +
        "every tile and to every key of kinds (in Tiled, a key is a tile's id plus its tileset's firstgid)",
    );
  }
  return [readKind(caller, 'defaultKind', 0, map.defaultKind ?? 'solid'), ...kinds];
}

/**
 * @param {string} caller
 * @param {any} map It has no `tiles`.
 */
function refuseWholeLevel(caller, map) {
  if (typeof map.tileMap === 'function')
    throw new TypeError(`${caller}: map is a whole level; pass one of its layers, as level.tileMap(name)`);
  if (Array.isArray(map.layers) || map.type === 'tilelayer') {
    throw new TypeError(
      `${caller}: map is Tiled's own JSON; read the file with loadTiledMap from 'gamemath-wasm/tiled', and pass level.tileMap(name)`,
    );
  }
  if (map.tileSize === undefined)
    throw new TypeError(
      `${caller}: map needs tiles and a tileSize; world.rasterize(area, tileSize) makes one from a World`,
    );
}

/**
 * @param {string} caller
 * @param {TileMap} map
 */
export function readMap(caller, map) {
  requireObject(caller, 'map', map);
  if (map.tiles === undefined) refuseWholeLevel(caller, map);
  const { width: tileWidth, height: tileHeight } = readSize(caller, 'tileSize', map.tileSize);
  const corner = { x: map.x ?? 0, y: map.y ?? 0 };
  readPoint(caller, 'map', corner, corner);
  const kinds = readKinds(caller, map);
  const { tiles, columns } = readTiles(caller, map.tiles, map.columns);
  return { tiles, columns, rows: tiles.length / columns, tileWidth, tileHeight, ...corner, kinds };
}

/**
 * @param {string} caller
 * @param {CheckedKind[]} kinds
 */
export function checkKindLimits(caller, kinds) {
  const shaped = kinds.filter(({ form }) => form === TILE_FORM_SLOPE || form === TILE_FORM_SHAPES);
  const shapeCount = shaped.reduce((sum, { shapes }) => sum + shapes.length, 0);
  requireWithin(caller, 'kinds', shaped.length, 'slopes and kinds with shapes', MAX_SHAPED_KINDS);
  requireWithin(caller, 'kinds', shapeCount, 'shapes', MAX_TILE_SHAPES);
}

/**
 * @param {CheckedKind} kind
 * @param {number} width The cell's.
 * @param {number} height
 */
export function kindRecordOf({ tile, form, oneWay, left, right, shapes, frame }, width, height) {
  const record = Object.assign(new TileKindRecord(), { tile, form, oneWay, left, right });
  record.shapeCount = shapes.length;
  if (form === TILE_FORM_SHAPES) {
    Object.assign(record.frameCorner, { x: frame?.x ?? 0, y: frame?.y ?? 0 });
    Object.assign(record.frameSize, { x: frame?.width ?? width, y: frame?.height ?? height });
  }
  return record;
}
