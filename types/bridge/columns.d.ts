/** @import { Column, TypedArray } from '../types.js' */
/** @import { WasmModule } from './module.js' */
/** @import { RowsArgument } from './selection.js' */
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
 * A view of at least `count` rows and not many more, kept between calls so that it is not garbage.
 * @param {TypedArray} column
 * @param {number} count
 */
export function prefixOf(column: TypedArray, count: number): TypedArray;
/**
 * Checks that results can be written to `column`, and returns the type to compute them in.
 * @param {string} caller
 * @param {string} owner
 * @param {string} name
 * @param {any} column
 * @param {number} length
 */
export function writableType(caller: string, owner: string, name: string, column: any, length: number): 1 | 2;
/**
 * The JS side of `Column`. A plain array may be a proxy that runs any code, so its numbers wait in a scratch
 * array on their way in and out. A typed array runs none, and is copied straight to and from the core.
 * Under a dense list of rows it is copied whole, and the core packs and unpacks the rows.
 */
export class ColumnArgument {
    type: number;
    data: number;
    uniform: number;
    /** @param {number} value */
    setUniform(value: number): void;
    /**
     * @param {RowsArgument} selection
     * @param {number} type
     * @param {unknown} [target] The column that will be written.
     */
    setRoom(selection: RowsArgument, type: number, target?: unknown): void;
    /**
     * @param {RowsArgument} selection
     * @param {number} type Float32 only for a Float32Array, and Int32 only for an array of integers.
     * @param {string} owner
     * @param {string} name
     * @param {Column} column It has been checked.
     */
    setSource(selection: RowsArgument, type: number, owner: string, name: string, column: Column): undefined;
    /** @param {WasmModule} module */
    stage(module: WasmModule): undefined;
    /**
     * The results, in a scratch array that lasts until this column's next use.
     * @param {WasmModule} module
     * @param {number} count
     */
    takeOut(module: WasmModule, count: number): Float64Array<ArrayBufferLike>;
    /**
     * Copies the results into a typed array, or holds them for `deliver`.
     * @param {WasmModule} module
     * @param {RowsArgument} selection
     * @param {any} target
     * @param {boolean} whole Whether the rows between those of a dense list may be written too.
     */
    collect(module: WasmModule, { count, list, inPlace }: RowsArgument, target: any, whole: boolean): void;
    /**
     * @param {RowsArgument} selection
     * @param {unknown} target
     */
    deliver(selection: RowsArgument, target: unknown): void;
    #private;
}
import type { TypedArray } from '../types.js';
import type { RowsArgument } from './selection.js';
import type { Column } from '../types.js';
import type { WasmModule } from './module.js';
