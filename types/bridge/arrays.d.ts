/** @import { WasmModule } from './module.js' */
/** @typedef {Float64Array | Int32Array | Uint32Array | Uint8Array} Numbers */
/** @typedef {{ stage(module: WasmModule): void, write(module: WasmModule, at: number): void }} Sendable */
/** The JS side of `Array` in bindings/bridge/records.hpp. */
export class ArrayArgument {
    /** @param {number} itemBytes */
    constructor(itemBytes: number);
    data: number;
    size: number;
    /**
     * Chooses what the next call copies in. Without that, it gets no items.
     * @param {Numbers | Sendable[]} items The items' bytes, or a record for each.
     * @param {number} [size] How many items count. The default is all.
     */
    set(items: Numbers | Sendable[], size?: number): void;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /**
     * Copies received items into an array that has room for them.
     * @template {Float64Array | Int32Array | Uint8Array} T
     * @param {WasmModule} module
     * @param {T} target
     * @param {number} [offset]
     */
    copyTo<T extends Float64Array | Int32Array | Uint8Array>(module: WasmModule, target: T, offset?: number): T;
    /**
     * A fresh copy of received items.
     * @param {WasmModule} module
     */
    copyBytes(module: WasmModule): Uint8Array<ArrayBuffer>;
    #private;
}
export type Numbers = Float64Array | Int32Array | Uint32Array | Uint8Array;
export type Sendable = {
    stage(module: WasmModule): void;
    write(module: WasmModule, at: number): void;
};
import type { WasmModule } from './module.js';
