/**
 * A short account of any value, for an error message.
 * @param {unknown} value
 * @returns {string}
 */
export function describe(value: unknown): string;
/**
 * @param {string} caller
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(caller: string, name: string, expected: string, value: unknown): TypeError;
/**
 * A `RangeError` for a number, and a `TypeError` for anything else.
 * @param {string} caller
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongNumber(caller: string, name: string, expected: string, value: unknown): RangeError;
/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function requireObject(caller: string, name: string, value: unknown): void;
/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function optionalObject(caller: string, name: string, value: unknown): void;
/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function integerIn(caller: string, name: string, value: number, min: number, max: number): number;
/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberIn(caller: string, name: string, value: number, min: number, max: number): number;
/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function finite(caller: string, name: string, value: number): number;
/**
 * @param {string} caller
 * @param {string} name
 * @param {number} count
 * @param {string} unit What is counted, in the plural.
 * @param {number} limit
 */
export function requireWithin(caller: string, name: string, count: number, unit: string, limit: number): void;
/**
 * Layer bits, signed or not, as an int32.
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function bitsOf(caller: string, name: string, value: number): number;
/**
 * For an object that a call will write to after it has changed something else.
 * @param {string} caller
 * @param {string} name
 * @param {object} value
 */
export function requireWritable(caller: string, name: string, value: object): void;
/**
 * For a flag that is missing, and may have been set under the name that another library gives it.
 * @param {string} caller
 * @param {string} name
 * @param {string} spelling
 * @param {unknown} value The value under that spelling.
 */
export function refuseSpelling(caller: string, name: string, spelling: string, value: unknown): boolean;
/**
 * For an optional number before `out`, whose place an `out` can take by mistake.
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function refuseOut(caller: string, name: string, value: unknown): void;
export const MAX_INT32: 2147483647;
