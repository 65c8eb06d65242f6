/**
 * Sets `objects[row].x` and `.y` from each live row: for sprites, or PixiJS particles.
 * @param {VectorColumns} set
 * @param {readonly Point[]} objects
 * @example
 * const sprites = [{ x: 0, y: 0 }];
 * writePositions({ x: [3], y: [4] }, sprites);
 * sprites[0]; // => { x: 3, y: 4 }
 */
export function writePositions(set: VectorColumns, objects: readonly Point[]): void;
/**
 * Sets each live row from `objects[row].x` and `.y`.
 * @param {readonly Point[]} objects
 * @param {WritableVectors & Rows} set
 * @example
 * const set = { x: [0], y: [0] };
 * readPositions([{ x: 3, y: 4 }], set);
 * set; // => { x: [3], y: [4] }
 */
export function readPositions(objects: readonly Point[], set: WritableVectors & Rows): void;
import type { VectorColumns } from '../types.js';
import type { Point } from '../types.js';
import type { WritableVectors } from '../types.js';
import type { Rows } from '../types.js';
