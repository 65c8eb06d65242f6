// Checks the arguments of a NavGrid's calls, and copies them into records.
import { arrayKind } from '../bridge/columns.js';
import { readPoint, readPoints } from '../bridge/points.js';
import { numberIn, optionalObject, requireWithin, wrongNumber, wrongType } from '../errors.js';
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

/** @import { Column, Point } from '../types.js' */
/** @import { FlowOptions, NavMap, WalkerOptions } from './types.js' */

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
  record.radius = 0;
  record.diagonal = true;
  if (options == null) return;
  // A default by `??` would turn a fraction into garbage.
  const { radius, diagonal } = options;
  if (typeof radius === 'number' && radius >= 0 && radius <= MAX_COORDINATE) record.radius = radius;
  else if (radius != null)
    throw wrongNumber(caller, 'radius', 'a finite number of at least 0', options.radius);
  record.diagonal = Boolean(diagonal ?? true);
}

/**
 * @param {string} caller
 * @param {FlowOptions | null | undefined} options
 * @param {Required<FlowOptions>} record
 */
export function readFlowOptions(caller, options, record) {
  readWalker(caller, options, record);
  record.maxDistance = Infinity;
  if (options == null) return;
  const { maxDistance } = options;
  if (typeof maxDistance === 'number' && maxDistance >= 0) record.maxDistance = maxDistance;
  else if (maxDistance != null) throw wrongNumber(caller, 'maxDistance', 'at least 0', options.maxDistance);
}

/** Goals as flat numbers, in an array that is kept from call to call. */
export class Goals {
  numbers = new Float64Array(0);
  count = 0;
  #point = { x: NaN, y: NaN };

  /**
   * @param {string} caller
   * @param {any} goals A point, or points in any spelling.
   */
  read(caller, goals) {
    if (typeof goals !== 'object' || goals === null)
      throw wrongType(caller, 'goals', 'a point, an array of points, or a list {count, x, y}', goals);
    if (!arrayKind(goals) && typeof goals.x !== 'object') {
      readPoint(caller, 'goals', goals, this.#point);
      this.#resize(1);
      this.numbers[0] = this.#point.x;
      this.numbers[1] = this.#point.y;
      return;
    }
    // The usual spellings are read with no garbage. The rest, and all faults, are left to `readPoints`.
    if ((arrayKind(goals) ? this.#readArray(goals) : this.#readList(goals)) && this.#areCoordinates()) return;
    this.numbers = readPoints(caller, 'goals', goals, 0, MAX_ROWS);
    this.count = this.numbers.length / 2;
  }

  /** @param {Point[]} points */
  #readArray(points) {
    if (points.length > MAX_ROWS) return false;
    this.#resize(points.length);
    for (let k = 0; k < this.count; k++) {
      const point = points[k];
      if (typeof point !== 'object' || point === null) return false;
      const { x, y } = point;
      if (typeof x !== 'number' || typeof y !== 'number') return false;
      this.numbers[2 * k] = x;
      this.numbers[2 * k + 1] = y;
    }
    return true;
  }

  /** @param {{ count?: number, rows?: Column, x: Column, y: Column }} list */
  #readList({ x: xs, y: ys, count, rows }) {
    if (!arrayKind(xs) || !arrayKind(ys) || rows != null) return false;
    const total = count ?? xs.length;
    if (!Number.isInteger(total) || total < 0 || total > MAX_ROWS) return false;
    this.#resize(total);
    for (let k = 0; k < total; k++) {
      const x = xs[k];
      const y = ys[k];
      if (typeof x !== 'number' || typeof y !== 'number') return false;
      this.numbers[2 * k] = x;
      this.numbers[2 * k + 1] = y;
    }
    return true;
  }

  #areCoordinates() {
    for (let k = 0; k < 2 * this.count; k++) if (!(Math.abs(this.numbers[k]) <= MAX_COORDINATE)) return false;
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
