// Finds a world's bodies by where they are. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { integerIn, MAX_INT32, numberIn } from '../errors.js';
import { SHAPE_KIND_RECTANGLE } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import {
  IndexListRecord,
  NearestListRecord,
  OutlinesCallRecord,
  RasterizeCallRecord,
  RasterRecord,
  SegmentListRecord,
  WorldNearestCallRecord,
  WorldQueryCallRecord,
} from '../generated/records.js';
import { readShape } from '../shapes/shape-reader.js';
import { readFilter } from './filters.js';
import { readSize } from './map-reader.js';

/** @import { ShapeDescriptionRecord } from '../generated/records.js' */
/** @import { Filter, Out, Point, SegmentList, Shape, TileMap } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function query(world, shape, filter, out) {
  const caller = 'World.query';
  const list = IndexListRecord.take().open(listFor(caller, out));
  const call = WorldQueryCallRecord.take();
  readShape(worlds, caller, 'shape', shape, call.shape);
  readFilter(caller, filter, true, call.filter);
  call.send(worlds, caller).queryWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {Point} point
 * @param {number} k
 * @param {number} maxDistance
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function nearest(world, point, k, maxDistance, filter, out) {
  const caller = 'World.nearest';
  const list = NearestListRecord.take().open(listFor(caller, out));
  const call = WorldNearestCallRecord.take();
  call.most = k === Infinity ? MAX_INT32 : integerIn(caller, 'k', k, 0, MAX_INT32);
  readPoint(caller, 'point', point, call.point);
  call.maxDistance = numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
  readFilter(caller, filter, true, call.filter);
  call.send(worlds, caller).nearestInWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {string} caller
 * @param {Shape} area
 * @param {ShapeDescriptionRecord} record
 */
function readArea(caller, area, record) {
  readShape(worlds, caller, 'area', area, record);
  if (record.kind !== SHAPE_KIND_RECTANGLE || record.rounded)
    throw new TypeError(`${caller}: area must be a rectangle, such as rect() or bounds() gives`);
}

/**
 * @param {WorldState} world
 * @param {Shape} area
 * @param {Filter | undefined} filter
 * @param {Out<SegmentList>} out
 */
export function outlines(world, area, filter, out) {
  const caller = 'World.outlines';
  const list = SegmentListRecord.take().open(listFor(caller, out));
  const call = OutlinesCallRecord.take();
  readArea(caller, area, call.area);
  readFilter(caller, filter, true, call.filter);
  call.send(worlds, caller).outlineWorld(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {Shape} area
 * @param {TileMap['tileSize']} tileSize
 * @param {Filter | undefined} filter
 */
export function rasterize(world, area, tileSize, filter) {
  const caller = 'World.rasterize';
  const call = RasterizeCallRecord.take();
  readArea(caller, area, call.area);
  const { width, height } = readSize(caller, 'tileSize', tileSize);
  call.tileSize.x = width;
  call.tileSize.y = height;
  readFilter(caller, filter, false, call.filter);
  call.send(worlds, caller).rasterizeWorld(world.address(caller));
  const { tiles, coverage, outlines: rings, columns, corner } = RasterRecord.take().receive(worlds).release();
  return {
    tiles: tiles.copyBytes(worlds),
    columns,
    tileSize: typeof tileSize === 'number' ? tileSize : { width, height },
    x: corner.x,
    y: corner.y,
    detail: {
      coverage: coverage.copyBytes(worlds),
      outlines: new Float64Array(rings.copyBytes(worlds).buffer),
    },
  };
}
