import { shapes } from '../generated/shapes.js';
import { ShapeDescriptionRecord } from '../generated/records.js';
import { receiveVector } from '../math/vec2.js';
import { resultFor } from './results.js';
import { readShape } from './shape-reader.js';

/** @import { Out, Point, RectShape, Shape } from '../types.js' */
/** @import { VectorResult } from '../math/vec2.js' */

/**
 * @param {string} caller
 * @param {Shape} shape
 */
const sendShape = (caller, shape) =>
  readShape(shapes, caller, 'shape', shape, ShapeDescriptionRecord.take()).send(shapes, caller);

/**
 * The smallest axis-aligned rectangle around a shape.
 * @param {Shape} shape
 * @param {Out<RectShape>} [out]
 * @returns {RectShape}
 * @example
 * bounds(circle(5, 5, 2)); // => rect(3, 3, 4, 4)
 */
export function bounds(shape, out) {
  sendShape('bounds', shape).bounds();
  const box = ShapeDescriptionRecord.take().receive(shapes);
  const result = resultFor('bounds', out);
  // Phaser and PixiJS 7 know their rectangles by a number here.
  if (typeof result.type !== 'number') result.type = 'rectangle';
  result.x = box.position.x;
  result.y = box.position.y;
  result.width = box.size.x;
  result.height = box.size.y;
  box.release();
  return result;
}

/**
 * The area of a shape.
 * @param {Shape} shape
 * @example
 * area(polygon([0, 0, 4, 0, 0, 3])); // => 6
 */
export function area(shape) {
  return sendShape('area', shape).area();
}

/**
 * The centre of a shape's area.
 * @template {Out<Point>} [T=undefined]
 * @param {Shape} shape
 * @param {T} [out]
 * @returns {VectorResult<T>}
 * @example
 * centroid(polygon([0, 0, 6, 0, 0, 3])); // => { x: 2, y: 1 }
 */
export function centroid(shape, out) {
  sendShape('centroid', shape).centroid();
  return receiveVector(shapes, out);
}
