import { listFor } from '../bridge/lists.js';
import { pairs } from '../generated/pairs.js';
import { DiffPairsCallRecord, PairChangesRecord } from '../generated/records.js';

/** @import { ColumnArgument } from '../bridge/columns.js' */
/** @import { RowsArgument } from '../bridge/selection.js' */
/** @import { Out, PairChanges, PairColumns } from '../types.js' */

const caller = 'diffPairs';

/**
 * @param {string} owner
 * @param {PairColumns} list
 * @param {RowsArgument} rows
 * @param {ColumnArgument} a
 * @param {ColumnArgument} b
 */
function readList(owner, list, rows, a, b) {
  rows.openSet(caller, owner, list, 'a');
  rows.integers(a, 'a', list.a);
  rows.integers(b, 'b', list.b);
}

/**
 * The pairs that are only in `now` (`entered`) and those only in `before` (`exited`), each once, by `a` and
 * then `b`. It keeps nothing, so keep the last frame's list, and fill another.
 * @param {PairColumns} before In any order.
 * @param {PairColumns} now
 * @param {Out<PairChanges>} [out]
 * @returns {PairChanges}
 * @example
 * const { entered, exited } = diffPairs({ count: 2, a: [0, 1], b: [5, 7] }, { count: 2, a: [2, 0], b: [3, 5] });
 * [entered.count, entered.a[0], entered.b[0], exited.count, exited.a[0]]; // => [1, 2, 3, 1, 1]
 */
export function diffPairs(before, now, out) {
  const result = out == null ? {} : listFor(caller, out, before, now);
  const changes = PairChangesRecord.take();
  changes.entered.open(listFor(caller, result.entered, before, now));
  changes.exited.open(listFor(caller, result.exited, before, now));
  const call = DiffPairsCallRecord.take();
  readList('before.', before, call.before, call.beforeA, call.beforeB);
  readList('now.', now, call.now, call.nowA, call.nowB);
  call.send(pairs, caller).diffPairs();
  changes.receive(pairs);
  result.entered = changes.entered.close();
  result.exited = changes.exited.close();
  changes.release();
  return result;
}
