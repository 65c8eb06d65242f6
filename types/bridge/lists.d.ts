/**
 * The list to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @param {unknown} [set] An input, whose `count` and columns a list would overwrite.
 * @param {unknown} [otherSet]
 * @returns {any}
 */
export function listFor(caller: string, out: unknown, set?: unknown, otherSet?: unknown): any;
/**
 * An earlier result in the place of the options before `out` would pass for no options, and never be refilled.
 * @param {string} caller
 * @param {string} name
 * @param {any} options
 */
export function refuseList(caller: string, name: string, options: any): void;
/**
 * @param {string} caller
 * @param {string} name The argument that it was passed as.
 */
export function misplacedResult(caller: string, name: string): TypeError;
/**
 * `old` if it can hold `count` row numbers or ids, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function integersFor(old: unknown, count: number, spare?: number): Int32Array<ArrayBufferLike>;
/**
 * `old` if it can hold `count` numbers, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function numbersFor(old: unknown, count: number, spare?: number): Float64Array<ArrayBufferLike>;
/**
 * `old` or a larger array, filled with `count` integers from the core.
 * @param {WasmModule} module
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 * @param {number} spare
 */
export function fillIntegers(module: WasmModule, old: unknown, address: number, count: number, spare: number): Int32Array<ArrayBufferLike>;
/**
 * `old` or a larger array, filled with `count` numbers from the core.
 * @param {WasmModule} module
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 * @param {number} spare
 */
export function fillNumbers(module: WasmModule, old: unknown, address: number, count: number, spare: number): Float64Array<ArrayBufferLike>;
import type { WasmModule } from './module.js';
