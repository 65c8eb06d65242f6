/** @import { WasmModule } from '../bridge/module.js' */
/** @import { OwnShape } from '../types.js' */
/**
 * The shape that the core has just replied with.
 * @param {WasmModule} module
 * @param {boolean} isCapsule Whether a segment is a capsule, which it may be with no radius.
 * @returns {OwnShape}
 */
export function receiveShape(module: WasmModule, isCapsule: boolean): OwnShape;
import type { WasmModule } from '../bridge/module.js';
import type { OwnShape } from '../types.js';
