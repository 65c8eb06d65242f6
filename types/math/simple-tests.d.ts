/**
 * @param {string} name
 * @param {any} box
 */
export function checkEdges(name: string, box: any): void;
/**
 * Whether two rectangles of positive size overlap. Touching is not overlapping.
 * @param {RectLike} a
 * @param {RectLike} b
 * @returns {boolean}
 * @example
 * aabbOverlap({ x: 0, y: 0, width: 10, height: 10 }, { x: 10, y: 0, w: 5, h: 5 }); // => false
 */
export function aabbOverlap(a: RectLike, b: RectLike): boolean;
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
export function pointInCircle(px: number, py: number, cx: number, cy: number, r: number): boolean;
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
export function circleOverlap(x1: number, y1: number, r1: number, x2: number, y2: number, r2: number): boolean;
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
export function pointInRect(px: number, py: number, rx: number, ry: number, rw: number, rh: number): boolean;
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
export function circleRectOverlap(cx: number, cy: number, cr: number, rx: number, ry: number, rw: number, rh: number): boolean;
/**
 * Whether two boxes meet, edges included.
 * @param {Edges} box1
 * @param {Edges} box2
 * @example
 * overlap({ left: 0, top: 0, right: 5, bottom: 5 }, { left: 5, top: 0, right: 9, bottom: 5 }); // => true
 */
export function overlap(box1: Edges, box2: Edges): boolean;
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
export function lineIntercept<D = undefined>(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, x4: number, y4: number, d?: D): {
    x: number;
    y: number;
    d: D;
} | null;
export function notRectangle(name: string, value: unknown): TypeError;
import type { RectLike } from '../types.js';
import type { Edges } from '../types.js';
