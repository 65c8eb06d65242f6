/** @import { Column, FloatColumn, PointSet, ShapeSet, WritableVectors } from '../types.js' */
/**
 * Changes the velocities of circles so that they make way for each other over `dt`. Rows that go the same way
 * queue. Rows that meet or cross go round each other, or squeeze past where there is no room. Overlaps ease
 * apart, by at most a quarter of a row's radius a call. A row with nothing in reach keeps its velocity. Set the
 * velocities that the rows want before every call.
 * @param {PointSet & { radius: Column | number, vx: FloatColumn, vy: FloatColumn, inverseMass?: Column | number }} set A row with less `inverseMass` (1 by default) shoves those with more. At 0 it keeps its velocity, and the others give way.
 * @param {number} dt
 * @example
 * const crowd = { x: [0, 10, 50], y: [0, 0, 0], vx: [60, -60, 60], vy: [0, 0, 0], radius: 5 };
 * avoid(crowd, 1 / 60);
 * crowd.vy.map(Math.sign); // => [1, -1, 0]
 */
export function avoid(set: PointSet & {
    radius: Column | number;
    vx: FloatColumn;
    vy: FloatColumn;
    inverseMass?: Column | number;
}, dt: number): void;
/**
 * Pushes overlapping rows apart, in place. Rows on one spot fan out in different, repeatable directions.
 * @param {ShapeSet & WritableVectors & { inverseMass?: Column | number }} set Each row of a pair moves in proportion to its `inverseMass`: 1 by default, and 0 to stand firm.
 * @param {{ iterations?: number, strength?: number }} [options] `strength` is the share of each overlap to remove, 0 to 1. Both default to 1.
 * @example
 * const crowd = { x: [0, 6], y: [0, 0], radius: 5 };
 * separate(crowd);
 * crowd.x; // => [-2, 8]
 */
export function separate(set: ShapeSet & WritableVectors & {
    inverseMass?: Column | number;
}, options?: {
    iterations?: number;
    strength?: number;
}): void;
import type { PointSet } from '../types.js';
import type { Column } from '../types.js';
import type { FloatColumn } from '../types.js';
import type { ShapeSet } from '../types.js';
import type { WritableVectors } from '../types.js';
