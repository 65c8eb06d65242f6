/** @import { Point } from './types.js' */
/**
 * The record to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function recordFor(caller: string, out: unknown): any;
/**
 * Fills a nested vector of a record, and makes it if it is not there.
 * @param {Point | undefined} old
 * @param {number} at
 */
export function vectorAt(old: Point | undefined, at: number): Point;
/**
 * @param {string} caller
 * @param {unknown} out
 */
export function readHit(caller: string, out: unknown): any;
import type { Point } from './types.js';
