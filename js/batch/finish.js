import { kernels } from '../generated/kernels.js';

/** @import { RowsArgument } from '../bridge/selection.js' */

/**
 * Ends a kernel's call: writes its columns back, and passes on its result.
 * @template T
 * @param {{ rows: RowsArgument, release(): unknown }} call
 * @param {T} result
 */
export function finish(call, result) {
  call.rows.writeBack(kernels);
  call.release();
  return result;
}
