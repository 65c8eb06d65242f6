export const kernel: KernelStage;
/** Copies a kernel's columns in, slot after slot, and its results out once nothing can fail. */
declare class KernelStage {
    selection: Selection;
    caller: string;
    /** Whether the rows were limited. If not, every column must be as long as the first. */
    limited: boolean;
    inputs: number;
    outputs: number;
    /** @type {any[]} */
    targets: any[];
    addresses: Uint32Array<ArrayBuffer>;
    types: Uint8Array<ArrayBuffer>;
    /**
     * Chooses the rows, and returns their count.
     * @param {string} caller
     * @param {string} owner
     * @param {string} name
     * @param {any} column The one that gives the default count.
     * @param {number | undefined} count
     * @param {any} [rows]
     */
    open(caller: string, owner: string, name: string, column: any, count: number | undefined, rows?: any): number;
    /**
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     * @param {string} first
     * @param {number | undefined} count
     */
    openSet(caller: string, owner: string, set: any, first: string, count: number | undefined): number;
    /**
     * @param {string} owner
     * @param {string} name
     * @param {any} column
     */
    checkLength(owner: string, name: string, { length }: any): void;
    /**
     * @param {string} owner
     * @param {string} name
     * @param {any} values A column, or one number for all rows.
     */
    input(owner: string, name: string, values: any): void;
    /**
     * A column that is read, and written back.
     * @param {string} owner
     * @param {string} name
     * @param {any} column
     */
    inputAndOutput(owner: string, name: string, column: any): void;
    /**
     * @param {string} owner
     * @param {string} name
     * @param {any} column
     */
    output(owner: string, name: string, column: any): void;
    /** @param {any} out */
    outputVectors(out: any): void;
    /**
     * @param {string} owner
     * @param {string} name
     * @param {any} column
     */
    expect(owner: string, name: string, column: any): 1 | 2;
    close(): void;
}
import { Selection } from './columns.js';
export {};
