/**
 * Copies `count` elements of `heap`, from byte `address`, into `target` at `offset`.
 * A view of just that range would be garbage, so they pass through a window whose views are kept.
 * @param {WasmModule} module
 * @param {HeapArray} heap
 * @param {number} address
 * @param {number} count
 * @param {HeapArray} target
 * @param {number} offset
 */
export function copyOut(module: WasmModule, heap: HeapArray, address: number, count: number, target: HeapArray, offset: number): void;
export type HeapArray = Float32Array | Float64Array | Int32Array | Uint8Array;
import type { WasmModule } from './module.js';
