// Checks a NavGrid's map and options, and copies them into records.
import { arrayKind } from '../bridge/columns.js';
import { numberIn, optionalObject, requireWithin, wrongNumber } from '../errors.js';
import {
  BLOCKING_FACTOR,
  MAX_COORDINATE,
  MAX_COST_FACTOR,
  MAX_COSTS,
  MAX_GRID_CELLS,
  MAX_GRID_SIDE,
  TILE_FORM_EMPTY,
} from '../generated/constants.js';
import { NavGridCallRecord } from '../generated/records.js';
import { readMap, tileEntries } from '../world/map-reader.js';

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
