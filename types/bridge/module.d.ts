/**
 * Starts the WebAssembly modules that the program uses now, behind a loading screen say, instead of each on
 * its first use.
 * @returns {Promise<void>} Rejects, with the cure, if they cannot start here.
 * @example
 * await preload();
 */
export function preload(): Promise<void>;
/**
 * Growth replaces the views, so read them after a call that may allocate.
 * @template [Functions=any]
 */
export class WasmModule<Functions = any> {
    /**
     * @param {(options: object) => any} create Emscripten's factory.
     * @param {() => Uint8Array} binary
     */
    constructor(create: (options: object) => any, binary: () => Uint8Array);
    /** The address of the record that a call sends or receives. */
    mailbox: number;
    /** The public function that a failure inside the core will be reported for. */
    caller: string;
    /** How many copies the call in progress has staged. */
    staged: number;
    /** The names of its sets, each with a dot, by their `argument`. @type {string[]} */
    setNames: string[];
    /** Whether it has been given an address on the shelf. */
    holdsShelf: boolean;
    /** @type {Shelf | null} */
    shelf: Shelf | null;
    /** How many of its bytes in use the collector has been shown. See handle.js. */
    weighed: number;
    /** The views of the window that results leave through, once they are made. @type {any[][] | null} */
    windows: any[][] | null;
    /** @type {Uint8Array} */
    heapU8: Uint8Array;
    /** @type {Int32Array} */
    heapI32: Int32Array;
    /** @type {Float32Array} */
    heapF32: Float32Array;
    /** @type {Float64Array} */
    heapF64: Float64Array;
    /**
     * The bound functions.
     * @returns {Functions}
     */
    start(): Functions;
    /**
     * The bound functions, for a call that stages copies or that the core may refuse. None of the caller's
     * code may run from here until the results are out of wasm memory.
     * @param {string} caller
     */
    begin(caller: string): Functions;
    /**
     * The address of room that lasts for the call in progress.
     * @param {number} bytes
     * @returns {number}
     */
    stage(bytes: number): number;
    #private;
}
import type { Shelf } from './shelf.js';
