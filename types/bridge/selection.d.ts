/**
 * The JS side of `Rows`: which rows a call reads, the first `count` or the first `count` of those listed in
 * `rows`. It checks the caller's columns against them, and writes results back once nothing can fail.
 *
 * The core sees listed rows packed together, in the list's order. A function that can also work on whole
 * columns says so with `allowInPlace`, and then gets those wherever that saves time.
 */
export class RowsArgument {
    count: number;
    /** @type {RowList | null} */
    list: RowList | null;
    /** Whether the staged columns are whole, and not packed. */
    inPlace: boolean;
    caller: string;
    /** The start of its columns' names, such as 'set.'. */
    owner: string;
    /**
     * Chooses the rows.
     * @param {string} caller
     * @param {string} owner
     * @param {string} name
     * @param {any} column The one that gives the default count.
     * @param {number | null} [count]
     * @param {Column | null} [rows]
     */
    open(caller: string, owner: string, name: string, column: any, count?: number | null, rows?: Column | null): this;
    /** The listed row numbers, if there is a list. */
    get rows(): Int32Array<ArrayBuffer> | null;
    /** How long a column has to be. */
    get length(): number;
    /** Notes a plain array, which is packed and unpacked here and never in the core, and returns `rows`. */
    packPlainColumns(): Int32Array<ArrayBuffer> | null;
    /** For a Set, only the last of a call's sets may ask, since a module keeps one listing. */
    allowInPlace(): void;
    /**
     * Chooses the rows by a set's `count` and `rows`.
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     * @param {string} first The name of the column that gives the default count.
     */
    openSet(caller: string, owner: string, set: any, first: string): this;
    /**
     * The same for a kernel, whose columns must be equally long unless the rows are limited.
     * @param {string} caller
     * @param {string} owner
     * @param {string} name
     * @param {any} column
     * @param {number | null} [count]
     * @param {Column | null} [rows]
     */
    openKernel(caller: string, owner: string, name: string, column: any, count?: number | null, rows?: Column | null): this;
    /**
     * A column that is read.
     * @param {ColumnArgument} argument
     * @param {string} name
     * @param {any} column
     */
    column(argument: ColumnArgument, name: string, column: any, owner?: string): void;
    /**
     * A column that is read, or one number for all rows.
     * @param {ColumnArgument} argument
     * @param {string} name
     * @param {any} values
     */
    input(argument: ColumnArgument, name: string, values: any, owner?: string): void;
    /**
     * A column of layers or ids, which stay integers if they are.
     * @param {ColumnArgument} argument
     * @param {string} name
     * @param {any} column
     */
    integers(argument: ColumnArgument, name: string, column: any): void;
    /**
     * A column that is only written.
     * @param {ColumnArgument} argument
     * @param {string} name
     * @param {any} column
     */
    output(argument: ColumnArgument, name: string, column: any, owner?: string): void;
    /**
     * A column that is read, and written back.
     * @param {ColumnArgument} argument
     * @param {string} name
     * @param {any} column
     */
    inputAndOutput(argument: ColumnArgument, name: string, column: any): void;
    /**
     * Stages the list, if there is one, for the first of its columns to ask.
     * @param {WasmModule} module
     */
    stage(module: WasmModule): void;
    /**
     * Fills the columns that are written. This may run the caller's code, so take any other results out first.
     * @param {WasmModule} module
     */
    writeBack(module: WasmModule): void;
    #private;
}
import { RowList } from './row-list.js';
import type { Column } from '../types.js';
import type { ColumnArgument } from './columns.js';
import type { WasmModule } from './module.js';
