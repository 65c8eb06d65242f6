/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function coordinate(caller: string, name: string, value: number): number;
/**
 * Copies `[{x, y}, …]` or flat numbers into slot 0, and returns how many points they are.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 * @param {number} least
 * @param {number} most
 * @param {string} [limit] How to word `most`.
 */
export function stagePoints(caller: string, name: string, points: Points, least: number, most: number, limit?: string): any;
/** @import { Points } from './types.js' */
/** Products of four coordinates must not overflow. */
export const MAX_COORDINATE: 1e+50;
export function notCoordinate(caller: string, name: string, value: unknown): RangeError;
export function isCoordinate(value: unknown): boolean;
import type { Points } from './types.js';
