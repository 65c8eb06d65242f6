/** @import { Column, ShapeSet, WritableVectors } from './types.js' */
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
import type { ShapeSet } from './types.js';
import type { WritableVectors } from './types.js';
import type { Column } from './types.js';
