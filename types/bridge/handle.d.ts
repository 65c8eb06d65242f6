/** Owns an object in wasm memory, until it is collected or disposed. */
export class Handle {
    /**
     * @param {WasmModule} module
     * @param {number} address
     * @param {'World' | 'NavGrid' | 'FlowField'} type The module frees one with `destroy` and this name.
     */
    constructor(module: WasmModule, address: number, type: "World" | "NavGrid" | "FlowField");
    /** @type {ArrayBuffer | null} */
    ballast: ArrayBuffer | null;
    /**
     * Ask for it after reading the caller's arguments, since a getter may have disposed of the object.
     * @param {string} caller
     */
    address(caller: string): number;
    dispose(): void;
    #private;
}
export type Owned = {
    module: WasmModule;
    address: number;
    destructor: string;
};
import type { WasmModule } from './module.js';
