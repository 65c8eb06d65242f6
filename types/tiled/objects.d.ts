/**
 * Runs `make`, and says in any error which object it was about.
 * @template T
 * @param {string} subject
 * @param {() => T} make
 */
export function naming<T>(subject: string, make: () => T): T;
/**
 * From an object's own frame to its layer's.
 * @param {any} object
 */
export function placementOf(object: any): Mat2D;
/**
 * The shapes of an object that is not a tile.
 * @param {any} object
 * @param {Mat2D} parent From the frame that the object is in, to the one wanted.
 * @param {boolean} [stretched] Whether `parent` stretches unevenly.
 * @returns {OwnShape[]}
 */
export function shapesOfObject(object: any, parent: Mat2D, stretched?: boolean): OwnShape[];
export function numberOf(object: any, field: string): number;
export function translation(x: number, y: number): Mat2D;
import { Mat2D } from '../math/mat2d.js';
import type { OwnShape } from '../types.js';
