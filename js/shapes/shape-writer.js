// Turns the core's description of a shape back into an object.
import {
  SHAPE_KIND_BOX,
  SHAPE_KIND_CIRCLE,
  SHAPE_KIND_POLYGON,
  SHAPE_KIND_RECTANGLE,
} from '../generated/constants.js';
import { NewShapeRecord } from '../generated/records.js';
import { outlineOf } from './prepared-polygons.js';

/** @import { WasmModule } from '../bridge/module.js' */
/** @import { OwnShape } from '../types.js' */

/**
 * The shape that the core has just replied with.
 * @param {WasmModule} module
 * @param {boolean} isCapsule Whether a segment is a capsule, which it may be with no radius.
 * @returns {OwnShape}
 */
export function receiveShape(module, isCapsule) {
  const { shape, polygon } = NewShapeRecord.take().receive(module).release();
  const { kind, radius, rotation } = shape;
  const { x, y } = shape.position;
  const { x: width, y: height } = shape.size;
  if (kind === SHAPE_KIND_CIRCLE) return { type: 'circle', x, y, radius };
  if (kind === SHAPE_KIND_RECTANGLE) return { type: 'rectangle', x, y, width, height };
  if (kind === SHAPE_KIND_POLYGON)
    return { type: 'placedPolygon', x, y, rotation, points: outlineOf(module, polygon) };
  if (kind === SHAPE_KIND_BOX)
    return { type: 'box', x, y, width, height, rotation, ...(shape.rounded && { radius }) };
  const ends = { x, y, dx: width, dy: height };
  return isCapsule ? { type: 'capsule', ...ends, radius } : { type: 'segment', ...ends };
}
