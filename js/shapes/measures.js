import { recordFor } from './hits.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';
import { sendShape } from './shape-reader.js';
import { vectorResult } from '../math/vec2.js';

/** @import { Out, Point, RectShape, Shape } from '../types.js' */
/** @import { VectorResult } from '../math/vec2.js' */

/**
 * The smallest upright rectangle around a shape.
 * @param {Shape} shape
 * @param {Out<RectShape>} [out]
 * @returns {RectShape}
 * @example
 * bounds(circle(5, 5, 2)); // => rect(3, 3, 4, 4)
 */
export function bounds(shape, out) {
  sendShape('bounds', 'shape', shape);
  const result = recordFor('bounds', out);
  hot().bounds();
  result.type = 'rectangle';
  result.x = mailbox[0];
  result.y = mailbox[1];
  result.width = mailbox[2];
  result.height = mailbox[3];
  return result;
}

/**
 * The area of a shape.
 * @param {Shape} shape
 * @example
 * area(polygon([0, 0, 4, 0, 0, 3])); // => 6
 */
export function area(shape) {
  sendShape('area', 'shape', shape);
  hot().area();
  return mailbox[0];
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
  sendShape('centroid', 'shape', shape);
  hot().centroid();
  return vectorResult(out, mailbox[0], mailbox[1]);
}
