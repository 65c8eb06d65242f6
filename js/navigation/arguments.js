// Checks the arguments of a NavGrid's calls, and copies them into records.
import { arrayKind } from '../bridge/columns.js';
import { readPoint, readPoints } from '../bridge/points.js';
import { numberIn, optionalObject, wrongNumber, wrongType } from '../errors.js';
import {
  BLOCKING_FACTOR,
  MAX_COORDINATE,
  MAX_COST_FACTOR,
  MAX_COSTS,
  MAX_GRID_CELLS,
  MAX_GRID_SIDE,
  MAX_ROWS,
  TILE_FORM_EMPTY,
} from '../generated/constants.js';
import { NavGridCallRecord } from '../generated/records.js';
import { readMap, tileEntries } from '../world/map-reader.js';

/** @import { Point, Points } from '../types.js' */
/** @import { NavMap, WalkerOptions } from './types.js' */

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} count
 * @param {string} unit
 * @param {number} limit
 */
function requireWithin(caller, name, count, unit, limit) {
  if (count > limit)
    throw new RangeError(
      `${caller}: ${name} has ${count} ${unit}, over the limit of ${limit.toLocaleString('en')}`,
    );
}

/**
 * @param {string} caller
 * @param {NavMap} map
 */
export function readGrid(caller, map) {
  if (arrayKind(map?.tiles)) requireWithin(caller, 'tiles', map.tiles.length, 'tiles', MAX_GRID_CELLS);
  const { tiles, columns, rows, tileWidth, tileHeight, x, y, kinds } = readMap(caller, map);
  requireWithin(caller, 'map', columns, 'columns', MAX_GRID_SIDE);
  requireWithin(caller, 'map', rows, 'rows', MAX_GRID_SIDE);

  const factors = new Map(
    kinds.map(({ tile, form }) => [tile, form === TILE_FORM_EMPTY ? 1 : BLOCKING_FACTOR]),
  );
  // Tile 0 is always empty, so its place among the kinds holds the default.
  const othersBlock = factors.get(0) === BLOCKING_FACTOR;
  factors.set(0, 1);
  const costs = tileEntries(caller, 'costs', map.costs ?? {});
  requireWithin(caller, 'costs', costs.length, 'entries', MAX_COSTS);
  for (const [tile, factor] of costs)
    factors.set(tile, numberIn(caller, `costs[${tile}]`, factor, 1, MAX_COST_FACTOR));

  const call = NavGridCallRecord.take();
  Object.assign(call.layout.origin, { x, y });
  Object.assign(call.layout.tileSize, { x: tileWidth, y: tileHeight });
  Object.assign(call.layout.size, { x: columns, y: rows });
  call.tiles.set(tiles);
  call.costs.set(Float64Array.from([...factors].sort((a, b) => a[0] - b[0]).flat()));
  call.othersBlock = othersBlock;
  return call;
}

/**
 * @param {string} caller
 * @param {WalkerOptions | null | undefined} options
 * @param {Required<WalkerOptions>} record
 */
export function readWalker(caller, options, record) {
  optionalObject(caller, 'options', options);
  const radius = options?.radius ?? 0;
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= MAX_COORDINATE))
    throw wrongNumber(caller, 'radius', 'a finite number of at least 0', options?.radius);
  record.radius = radius;
  record.diagonal = Boolean(options?.diagonal ?? true);
}

/** Goals as flat numbers, in an array that is kept from call to call. */
export class Goals {
  numbers = new Float64Array(0);
  count = 0;
  #point = { x: NaN, y: NaN };

  /**
   * @param {string} caller
   * @param {Point | Points} goals
   */
  read(caller, goals) {
    const { x, y, count } = /** @type {any} */ (goals ?? {});
    if (arrayKind(goals) || arrayKind(x)) {
      if (this.#readSound(/** @type {any} */ (goals), x, y, count)) return;
      this.numbers = readPoints(caller, 'goals', /** @type {Points} */ (goals), 0, MAX_ROWS);
      this.count = this.numbers.length / 2;
      return;
    }
    if (typeof goals !== 'object' || goals === null)
      throw wrongType(caller, 'goals', 'a point, an array of points, or a list {count, x, y}', goals);
    readPoint(caller, 'goals', /** @type {Point} */ (goals), this.#point);
    this.#resize(1);
    this.numbers[0] = this.#point.x;
    this.numbers[1] = this.#point.y;
  }

  /**
   * Reads an array of points or a list with no garbage. What it cannot read is left to `readPoints`.
   * @param {Point[]} points
   * @param {any} xs
   * @param {any} ys
   * @param {number} [count]
   */
  #readSound(points, xs, ys, count) {
    const isList = !arrayKind(points);
    const total = isList ? (count ?? xs.length) : points.length;
    if (total >>> 0 !== total || total > MAX_ROWS || (isList && !arrayKind(ys))) return false;
    this.#resize(total);
    for (let k = 0; k < total; k++) {
      const x = isList ? xs[k] : points[k]?.x;
      const y = isList ? ys[k] : points[k]?.y;
      if (typeof x !== 'number' || typeof y !== 'number') return false;
      if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) return false;
      this.numbers[2 * k] = x;
      this.numbers[2 * k + 1] = y;
    }
    return true;
  }

  /**
   * The whole array is copied in, so it may not stay far too long either.
   * @param {number} count
   */
  #resize(count) {
    const room = this.numbers.length / 2;
    if (room < count || room > 4 * count + 256) this.numbers = new Float64Array(4 * count);
    this.count = count;
  }
}
