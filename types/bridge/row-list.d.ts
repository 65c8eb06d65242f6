/**
 * A set's `rows`: whole numbers below the length of its first column, none of them twice. The core checks a
 * long list when it is staged. It is checked here only if it is short, if something needs its numbers sooner,
 * or to word an error.
 */
export class RowList {
    /** Where the staged list is. */
    address: number;
    /** One past the highest row; -1 until the list has been checked. */
    end: number;
    /** Whether the staged list is long, and covers enough of its columns for them to be copied whole. */
    dense: boolean;
    limit: number;
    /**
     * @param {string} caller
     * @param {string} owner
     * @param {Column} rows
     * @param {string} kind Its `arrayKind`.
     * @param {number} count
     * @param {number} limit
     */
    open(caller: string, owner: string, rows: Column, kind: string, count: number, limit: number): this;
    /** The checked rows, in an array that may be longer. */
    numbers(): Int32Array<ArrayBuffer>;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    #private;
}
import type { Column } from '../types.js';
import type { WasmModule } from './module.js';
