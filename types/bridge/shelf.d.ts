export class Shelf {
    /** Each module has a shelf of its own. */
    number: number;
    address: number;
    capacity: number;
    used: number;
    /** How much of `used` has been on the shelf before. Much of that means that the shelf is too small. */
    restocked: number;
    /** The largest block that has found no room since the last sweep. */
    turnedAway: number;
    /** Counts the sweeps. An address holds until the next. */
    sweeps: number;
    /** @param {WasmModule} module */
    sweep(module: WasmModule): void;
}
/** A block that the core has prepared. In a record, it stands for a pointer to the block's header. */
export class Prepared {
    /** @param {Uint8Array} bytes */
    constructor(bytes: Uint8Array);
    /** Where the core finds the block, during a call that has staged it. */
    address: number;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    #private;
}
import type { WasmModule } from './module.js';
