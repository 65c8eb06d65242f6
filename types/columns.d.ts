/**
 * The engine's name for a typed array, from any realm; 'Array' for a plain one; else undefined.
 * @param {unknown} value
 * @returns {string | undefined}
 */
export function arrayKind(value: unknown): string | undefined;
/** @param {string} kind */
export function holdsFractions(kind: string): kind is "Float32Array" | "Float64Array" | "Array" | "Float16Array";
/**
 * Checks that `column` is an array of at least `length` rows, and returns its kind.
 * @param {string} caller
 * @param {string} owner The start of the column's name, such as 'set.'; joined only for an error.
 * @param {string} name
 * @param {unknown} column
 * @param {number} length
 */
export function checkColumn(caller: string, owner: string, name: string, column: unknown, length: number): string;
/**
 * @param {number} slot
 * @param {number} value
 */
export function stageUniform(slot: number, value: number): void;
/**
 * Copies the selected rows of a checked column into the core, and returns their address.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {Column} column
 * @param {Selection} selection
 * @param {number} slot
 * @param {number} type FLOAT32 only for a Float32Array, INT32 only for an integer array.
 */
export function stageColumn(caller: string, owner: string, name: string, column: Column, { count, rows }: Selection, slot: number, type: number): number;
/**
 * Checks that results can be written to `column`, and returns the type to compute them in.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {unknown} column
 * @param {number} length
 */
export function writableType(caller: string, owner: string, name: string, column: unknown, length: number): 1 | 2;
/**
 * Copies results from the core into the selected rows of a column.
 * @param {number} address
 * @param {number} type
 * @param {Selection} selection
 * @param {any} column
 */
export function writeColumn(address: number, type: number, { count, rows }: Selection, column: any): void;
/** @import { Column, TypedArray } from './types.js' */
export const FLOAT32: 1;
export const FLOAT64: 2;
export const INT32: 3;
/** Which rows a call reads: the first `count`, or the first `count` of those listed in `rows`. */
export class Selection {
    count: number;
    /** @type {Int32Array | null} */
    rows: Int32Array | null;
    /** How long a column has to be. */
    length: number;
}
import type { Column } from './types.js';
