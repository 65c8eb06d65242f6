/** @import { Column } from './types.js' */
export const X: 0;
export const Y: 1;
export const WIDTH: 2;
export const HEIGHT: 3;
export const LAYER: 4;
export const EXTRA_X: 7;
export const EXTRA_Y: 8;
export const firstSet: SetStage;
export const secondSet: SetStage;
/** Copies one argument of a batch call into the core, column by column. */
declare class SetStage {
    /** @param {number} argument 0 or 1. */
    constructor(argument: number);
    selection: Selection;
    caller: string;
    owner: string;
    argument: number;
    /**
     * Chooses the rows.
     * @param {string} caller
     * @param {string} owner The argument's name and a dot.
     * @param {any} set
     * @param {string} first The column whose length is the default count.
     */
    open(caller: string, owner: string, set: any, first: string): void;
    /**
     * The same, for columns that are separate arguments.
     * @param {string} caller
     * @param {string} owner
     * @param {string} name
     * @param {Column} column
     * @param {number | undefined} count
     * @param {Column | null} rows
     */
    openColumn(caller: string, owner: string, name: string, column: Column, count: number | undefined, rows: Column | null): void;
    /**
     * @param {number} slot
     * @param {string} name
     * @param {Column} column
     * @returns {number} The copy's address.
     */
    column(slot: number, name: string, column: Column): number;
    /**
     * @param {number} slot
     * @param {string} name
     * @param {Column | number} values
     */
    columnOrNumber(slot: number, name: string, values: Column | number): void;
    /**
     * Copies `radius`, or `width` and `height`, and returns whether the rows are circles.
     * @param {any} set
     * @param {boolean} optional Whether a set with no size is a set of points.
     */
    size(set: any, optional: boolean): boolean;
    /**
     * Copies the layers and row numbers, and completes the set.
     * @param {any} set
     * @param {boolean} round
     */
    close(set: any, round: boolean): number;
    /**
     * Completes a set of points, whatever size it has.
     * @param {any} set
     */
    closeAsPoints(set: any): void;
    /**
     * Copies a whole set of circles or rectangles, and returns its count.
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     * @param {boolean} [orPoints]
     */
    shapes(caller: string, owner: string, set: any, orPoints?: boolean): number;
}
import { Selection } from './columns.js';
import type { Column } from './types.js';
export {};
