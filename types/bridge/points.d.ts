/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function coordinate(caller: string, name: string, value: number): number;
/**
 * Checks a point, and copies it into a record's vector.
 * @param {string} caller
 * @param {string} name
 * @param {Point} point
 * @param {Point} vector
 */
export function readPoint(caller: string, name: string, point: Point, vector: Point): void;
/**
 * Checks points in any spelling, and returns a copy as flat numbers.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 * @param {number} least
 * @param {number} most
 * @param {string} [limit] How to word `most`.
 */
export function readPoints(caller: string, name: string, points: Points, least: number, most: number, limit?: string): Float64Array<ArrayBuffer>;
export function notCoordinate(caller: string, name: string, value: unknown): RangeError;
export function isCoordinate(value: unknown): boolean;
import type { Point } from '../types.js';
import type { Points } from '../types.js';
