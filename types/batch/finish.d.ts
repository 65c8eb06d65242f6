/** @import { RowsArgument } from '../bridge/selection.js' */
/**
 * Ends a kernel's call: writes its columns back, and passes on its result.
 * @template T
 * @param {{ rows: RowsArgument, release(): unknown }} call
 * @param {T} result
 */
export function finish<T>(call: {
    rows: RowsArgument;
    release(): unknown;
}, result: T): T;
import type { RowsArgument } from '../bridge/selection.js';
