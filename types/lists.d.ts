/**
 * The list to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function listFor(caller: string, out: unknown): any;
/**
 * `old` if it can hold `count` row numbers or ids, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function integersFor(old: unknown, count: number): Int32Array<ArrayBufferLike>;
/**
 * `old` if it can hold `count` numbers, else a new array.
 * @param {unknown} old
 * @param {number} count
 */
export function numbersFor(old: unknown, count: number): Float64Array<ArrayBufferLike>;
/**
 * `old` or a larger array, filled with `count` integers from the core.
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 */
export function fillIntegers(old: unknown, address: number, count: number): Int32Array<ArrayBufferLike>;
/**
 * `old` or a larger array, filled with `count` numbers from the core.
 * @param {unknown} old
 * @param {number} address
 * @param {number} count
 */
export function fillNumbers(old: unknown, address: number, count: number): Float64Array<ArrayBufferLike>;
