/** @import { FlowOptions, WalkerOptions } from './types.js' */
/**
 * @param {string} caller
 * @param {WalkerOptions | null | undefined} options
 * @param {Required<WalkerOptions>} record
 */
export function readWalker(caller: string, options: WalkerOptions | null | undefined, record: Required<WalkerOptions>): void;
/**
 * @param {string} caller
 * @param {FlowOptions | null | undefined} options
 * @param {Required<FlowOptions>} record
 */
export function readFlowOptions(caller: string, options: FlowOptions | null | undefined, record: Required<FlowOptions>): void;
import type { WalkerOptions } from './types.js';
import type { FlowOptions } from './types.js';
