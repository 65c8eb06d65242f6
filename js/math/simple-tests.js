import { wrongType } from '../errors.js';
import { math } from '../generated/math.js';
import { Vec2Record } from '../generated/records.js';

/** @import { Edges, RectLike } from '../types.js' */

/**
 * @param {string} name
 * @param {unknown} value
 */
export const notRectangle = (name, value) =>
  wrongType('aabbOverlap', name, 'a rectangle {x, y, width, height} or {x, y, w, h}', value);

/**
 * @param {string} name
 * @param {any} box
 */
export function checkEdges(name, box) {
  if (
    typeof box?.left !== 'number' ||
    typeof box.top !== 'number' ||
    typeof box.right !== 'number' ||
    typeof box.bottom !== 'number'
  ) {
    throw wrongType('overlap', name, 'a box {left, top, right, bottom}', box);
  }
}

/**
 * A call with objects has too few arguments, so a test of the last one finds it.
 * @param {string} caller
 */
const tooFewNumbers = (caller, forObjects = 'intersects(a, b) or contains(shape, point)') =>
  new TypeError(`${caller}: it takes only numbers, and the last is missing; for objects, use ${forObjects}`);

/**
 * Whether two rectangles of positive size overlap. Touching is not overlapping.
 * @param {RectLike} a
 * @param {RectLike} b
 * @returns {boolean}
 * @example
 * aabbOverlap({ x: 0, y: 0, width: 10, height: 10 }, { x: 10, y: 0, w: 5, h: 5 }); // => false
 */
export function aabbOverlap(a, b) {
  const first = /** @type {any} */ (a);
  const second = /** @type {any} */ (b);
  const widthA = first?.width ?? first?.w;
  const heightA = first?.height ?? first?.h;
  const widthB = second?.width ?? second?.w;
  const heightB = second?.height ?? second?.h;
  if (typeof widthA !== 'number' || typeof heightA !== 'number') throw notRectangle('a', a);
  if (typeof widthB !== 'number' || typeof heightB !== 'number') throw notRectangle('b', b);
  return a.x < b.x + widthB && b.x < a.x + widthA && a.y < b.y + heightB && b.y < a.y + heightA;
}

/**
 * Whether a point is strictly inside a circle.
 * @param {number} px
 * @param {number} py
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @example
 * pointInCircle(3, 4, 0, 0, 5); // => false
 */
export function pointInCircle(px, py, cx, cy, r) {
  if (r === undefined) throw tooFewNumbers('pointInCircle');
  const dx = px - cx;
  const dy = py - cy;
  return dx * dx + dy * dy < r * r;
}

/**
 * Whether two circles overlap. Touching is not overlapping.
 * @param {number} x1
 * @param {number} y1
 * @param {number} r1
 * @param {number} x2
 * @param {number} y2
 * @param {number} r2
 * @example
 * circleOverlap(0, 0, 3, 5, 0, 3); // => true
 */
export function circleOverlap(x1, y1, r1, x2, y2, r2) {
  if (r2 === undefined) throw tooFewNumbers('circleOverlap');
  return pointInCircle(x1, y1, x2, y2, r1 + r2);
}

/**
 * Whether a point is in a rectangle, edges included.
 * @param {number} px
 * @param {number} py
 * @param {number} rx
 * @param {number} ry
 * @param {number} rw
 * @param {number} rh
 * @example
 * pointInRect(10, 5, 0, 0, 10, 10); // => true
 */
export function pointInRect(px, py, rx, ry, rw, rh) {
  if (rh === undefined) throw tooFewNumbers('pointInRect');
  return (
    (rw < 0 ? px >= rx + rw && px <= rx : px >= rx && px <= rx + rw) &&
    (rh < 0 ? py >= ry + rh && py <= ry : py >= ry && py <= ry + rh)
  );
}

/**
 * Whether the rectangle's closest point is strictly inside the circle.
 * @param {number} cx
 * @param {number} cy
 * @param {number} cr
 * @param {number} rx
 * @param {number} ry
 * @param {number} rw
 * @param {number} rh
 * @example
 * circleRectOverlap(12, 5, 3, 0, 0, 10, 10); // => true
 */
export function circleRectOverlap(cx, cy, cr, rx, ry, rw, rh) {
  if (rh === undefined) throw tooFewNumbers('circleRectOverlap');
  return pointInCircle(closestAlong(cx, rx, rw), closestAlong(cy, ry, rh), cx, cy, cr);
}

/**
 * @param {number} value
 * @param {number} start
 * @param {number} size
 */
function closestAlong(value, start, size) {
  const min = size < 0 ? start + size : start;
  const max = size < 0 ? start : start + size;
  return value <= max ? (value < min ? min : value) : max;
}

/**
 * Whether two boxes meet, edges included.
 * @param {Edges} box1
 * @param {Edges} box2
 * @example
 * overlap({ left: 0, top: 0, right: 5, bottom: 5 }, { left: 5, top: 0, right: 9, bottom: 5 }); // => true
 */
export function overlap(box1, box2) {
  checkEdges('box1', box1);
  checkEdges('box2', box2);
  return (
    box1.left <= box2.right && box2.left <= box1.right && box1.top <= box2.bottom && box2.top <= box1.bottom
  );
}

/**
 * Where two segments cross, ends included; `null` if they miss or are parallel.
 * @template [D=undefined]
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} x3
 * @param {number} y3
 * @param {number} x4
 * @param {number} y4
 * @param {D} [d] Passed through to the result.
 * @returns {{ x: number, y: number, d: D } | null}
 * @example
 * lineIntercept(0, 0, 10, 10, 0, 10, 10, 0, 'wall'); // => { x: 5, y: 5, d: 'wall' }
 */
export function lineIntercept(x1, y1, x2, y2, x3, y3, x4, y4, d) {
  if (y4 === undefined) throw tooFewNumbers('lineIntercept', 'intersects(a, b) or segmentIntersection(a, b)');
  if (!math.start().lineIntercept(x1, y1, x2, y2, x3, y3, x4, y4)) return null;
  const { x, y } = Vec2Record.take().receive(math).release();
  return { x, y, d: /** @type {D} */ (d) };
}
