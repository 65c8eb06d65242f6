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
export function diffPairs(before: PairColumns, now: PairColumns, out?: Out<PairChanges>): PairChanges;
import type { PairColumns } from '../types.js';
import type { PairChanges } from '../types.js';
import type { Out } from '../types.js';
