/**
 * Fills `selection` from a set's `count` and `rows`.
 * @param {string} caller
 * @param {string} owner The set's name and a dot.
 * @param {number | null | undefined} count
 * @param {Column | null | undefined} rows
 * @param {number} available The length of the first column.
 * @param {Selection} selection
 */
export function select(caller: string, owner: string, count: number | null | undefined, rows: Column | null | undefined, available: number, selection: Selection): Selection;
import type { Column } from './types.js';
import type { Selection } from './columns.js';
