/**
 * Copies points into the core, and returns the address of the prepared block.
 * @param {string} caller
 * @param {string} name
 * @param {Points} points
 */
export function prepare(caller: string, name: string, points: Points): number;
/**
 * The frozen outline of a block that the core has just handed over. It stays prepared while it lives.
 * @param {number} address
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf(address: number): readonly Readonly<Point>[];
/**
 * The prepared form of a shape's points, made again only if they have changed.
 * @param {string} caller
 * @param {string} name
 * @param {any} points
 * @param {object} key
 */
export function preparedFor(caller: string, name: string, points: any, key: object): Prepared;
import type { Points } from './types.js';
import type { Point } from './types.js';
import { Prepared } from './shelf.js';
