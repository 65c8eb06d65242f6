/** @param {import('./runtime.js').Bindings} module */
export function attachMemory(module: import("./runtime.js").Bindings): void;
/**
 * Copies `count` elements of `heap`, from byte `address`, into `target` at `offset`.
 * A view of just that range would be garbage, so they pass through a window whose views are kept.
 * @param {HeapArray} heap
 * @param {number} address
 * @param {number} count
 * @param {HeapArray} target
 * @param {number} offset
 */
export function copyOut(heap: HeapArray, address: number, count: number, target: HeapArray, offset: number): void;
/** @type {Float32Array} */
export let heapF32: Float32Array;
/** @type {Float64Array} */
export let heapF64: Float64Array;
/** @type {Int32Array} */
export let heapI32: Int32Array;
/** @type {Float64Array} */
export let mailbox: Float64Array;
export type HeapArray = Float32Array | Float64Array | Int32Array;
