// Checks the maps that a NavGrid is made from or patched with, and copies them into records.
import { arrayKind } from '../bridge/columns.js';
import { numberIn, requireWithin } from '../errors.js';
import {
  BLOCKING_FACTOR,
  MAX_COST_FACTOR,
  MAX_COSTS,
  MAX_GRID_CELLS,
  MAX_GRID_SIDE,
  TILE_FORM_EMPTY,
  TILE_FORM_FULL,
} from '../generated/constants.js';
import { NavGridCallRecord } from '../generated/records.js';
import { checkKindLimits, kindRecordOf, readMap, tileEntries } from '../world/map-reader.js';
import { readKindShape } from './kind-shapes.js';

/** @import { NavMap } from './types.js' */

/** @typedef {ReturnType<typeof readNavMap>} CheckedMap */

/** Cells that are out of line by less than this share of one are so only by rounding. */
const ALIGNMENT = 1e-6;

/**
 * @param {any} detail What `rasterize` added to its map, if it made this one.
 * @param {number} count
 */
function readDetail(detail, count) {
  // JSON turns a typed array into an object.
  const [coverage, outlines] = [detail?.coverage, detail?.outlines].map((numbers) =>
    arrayKind(numbers) ? numbers : Object.values(numbers ?? []),
  );
  // A game that has cropped or padded the tiles has made a map of its own.
  if (coverage.length !== count) return null;
  return { coverage: new Uint8Array(coverage), outlines: new Float64Array(outlines) };
}

/**
 * @param {string} caller
 * @param {NavMap} map
 */
export function readNavMap(caller, map) {
  if (arrayKind(map?.tiles)) requireWithin(caller, 'tiles', map.tiles.length, 'tiles', MAX_GRID_CELLS);
  const checked = readMap(caller, map);
  requireWithin(caller, 'tiles', checked.tiles.length, 'tiles', MAX_GRID_CELLS);
  requireWithin(caller, 'map', checked.columns, 'columns', MAX_GRID_SIDE);
  requireWithin(caller, 'map', checked.rows, 'rows', MAX_GRID_SIDE);
  checkKindLimits(caller, checked.kinds);
  const costs = new Map(tileEntries(caller, 'costs', map.costs ?? {}));
  requireWithin(caller, 'costs', costs.size, 'entries', MAX_COSTS);
  for (const [tile, factor] of costs) numberIn(caller, `costs[${tile}]`, factor, 1, MAX_COST_FACTOR);
  const detail = readDetail(map.detail, checked.tiles.length);
  return Object.assign(checked, { costs, detail, hasKinds: map.kinds != null || map.defaultKind != null });
}

/**
 * @param {string} caller
 * @param {CheckedMap} map
 * @param {Map<number, number>} costs
 * @param {NavGridCallRecord} call
 */
function setLegend(caller, { kinds, tileWidth, tileHeight }, costs, call) {
  const factors = new Map(
    kinds.map(({ tile, form }) => [tile, form === TILE_FORM_EMPTY ? 1 : BLOCKING_FACTOR]),
  );
  // Tile 0 is always empty, so its place among the kinds holds the default.
  call.othersBlock = factors.get(0) === BLOCKING_FACTOR;
  factors.set(0, 1);
  for (const [tile, factor] of costs) factors.set(tile, factor);

  /** @type {number[]} */
  const points = [];
  const shaped = kinds.filter(({ form }) => form !== TILE_FORM_EMPTY && form !== TILE_FORM_FULL);
  const records = shaped.flatMap(({ name, shapes }) =>
    shapes.map((shape, k) => readKindShape(caller, `${name}.shapes[${k}]`, shape, points)),
  );
  call.costs.set(Float64Array.from([...factors].sort((a, b) => a[0] - b[0]).flat()));
  call.kinds.set(shaped.map((kind) => kindRecordOf(kind, tileWidth, tileHeight)));
  call.shapes.set(records);
  call.points.set(new Float64Array(points));
}

/**
 * @param {string} caller
 * @param {CheckedMap} map
 * @param {Map<number, number> | null} costs Null to read the tiles as the grid's own are.
 */
export function callFor(caller, map, costs, column = 0, row = 0) {
  const call = NavGridCallRecord.take();
  const { layout, corner } = call;
  call.othersBlock = true;
  if (costs) setLegend(caller, map, costs, call);
  [layout.origin.x, layout.origin.y] = [map.x, map.y];
  [layout.tileSize.x, layout.tileSize.y] = [map.tileWidth, map.tileHeight];
  [layout.size.x, layout.size.y] = [map.columns, map.rows];
  [corner.x, corner.y] = [column, row];
  call.tiles.set(map.tiles);
  if (map.detail) {
    call.coverage.set(map.detail.coverage);
    call.outlines.set(map.detail.outlines);
  }
  return call;
}

/**
 * The column and row of a grid at which a smaller map starts.
 * @param {string} caller
 * @param {CheckedMap} area
 * @param {CheckedMap} grid
 */
export function cornerIn(caller, area, grid) {
  const [width, height] = [grid.tileWidth, grid.tileHeight];
  const drift = Math.max(
    Math.abs(area.tileWidth / width - 1) * area.columns,
    Math.abs(area.tileHeight / height - 1) * area.rows,
  );
  if (drift > ALIGNMENT) {
    throw new RangeError(
      `${caller}: tileSize is ${area.tileWidth} by ${area.tileHeight}, but the grid's is ${width} by ${height}`,
    );
  }
  const corner = [(area.x - grid.x) / width, (area.y - grid.y) / height];
  if (corner.some((place) => Math.abs(place - Math.round(place)) > ALIGNMENT)) {
    throw new RangeError(
      `${caller}: map starts at (${area.x}, ${area.y}), which is not a corner of the grid's cells; they are ` +
        `${width} by ${height}, from (${grid.x}, ${grid.y})`,
    );
  }
  return corner.map((place) => Math.max(-MAX_GRID_SIDE, Math.min(MAX_GRID_SIDE, Math.round(place))));
}

/**
 * The costs by which a smaller map is read, or null if it says nothing of what its tiles are.
 * @param {string} caller
 * @param {CheckedMap} area
 * @param {CheckedMap} grid
 */
export function costsIn(caller, area, grid) {
  // The 1 of a raster is not the tile 1 of a tileset.
  const isForeign = area.detail !== null && grid.detail === null;
  if (!isForeign && !area.hasKinds && area.costs.size === 0) return null;
  const known = new Set(grid.costs.values()).add(1);
  for (const [tile, factor] of area.costs) {
    if (!known.has(factor))
      throw new RangeError(
        `${caller}: costs[${tile}] is ${factor}, but the grid was made with no such factor`,
      );
  }
  return new Map([...[...grid.costs].filter(([tile]) => !isForeign || tile === 0), ...area.costs]);
}
