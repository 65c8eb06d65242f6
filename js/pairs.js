import { integersFor, listFor } from './lists.js';
import { copyOut, heapI32, mailbox } from './memory.js';
import { begin, core } from './runtime.js';
import { firstSet, secondSet } from './sets.js';

/** @import { Out, PairList, ShapeSet } from './types.js' */

// As `PairList::kBlockSize` in src/spatial/pair_list.hpp.
const BLOCK = 2048;

/**
 * Finds the pairs of the staged sets, and copies them out block by block.
 * @param {number} second 0 for the pairs within the first set, 1 for those between the two.
 * @param {any} list
 */
function collect(second, list) {
  const module = core();
  const count = module.findPairs(second);
  list.a = integersFor(list.a, count);
  list.b = integersFor(list.b, count);
  list.count = count;
  list.skipped = mailbox[0] | 0;
  for (let done = 0; done < count; done += BLOCK) {
    const size = Math.min(BLOCK, count - done);
    const address = module.numberPairs(done / BLOCK);
    copyOut(heapI32, address, size, list.a, done);
    copyOut(heapI32, address + 4 * BLOCK, size, list.b, done);
  }
  return list;
}

/**
 * @param {string} caller
 * @param {ShapeSet} set
 * @param {unknown} out
 */
function within(caller, set, out) {
  begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'set.', set);
  return collect(0, list);
}

/**
 * @param {string} caller
 * @param {ShapeSet} setA
 * @param {ShapeSet} setB
 * @param {unknown} out
 */
function between(caller, setA, setB, out) {
  begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'setA.', setA);
  secondSet.shapes(caller, 'setB.', setB);
  return collect(1, list);
}

/**
 * Every overlapping pair of rows, once, with `a[k] < b[k]`.
 * @param {ShapeSet} set
 * @param {Out<PairList>} [out]
 * @returns {PairList}
 * @example
 * const pairs = findPairs({ x: [0, 5, 100], y: [0, 0, 0], radius: 4 });
 * [pairs.count, pairs.a[0], pairs.b[0]]; // => [1, 0, 1]
 */
export function findPairs(set, out) {
  return within('findPairs', set, out);
}

/**
 * Every overlap of a row of `setA` (in `a`) with a row of `setB` (in `b`).
 * @param {ShapeSet} setA
 * @param {ShapeSet} setB
 * @param {Out<PairList>} [out]
 * @returns {PairList}
 * @example
 * const bullets = { x: [50, 12], y: [0, 5], radius: 3 };
 * const hits = findPairsBetween(bullets, { x: [0], y: [0], width: 10, height: 10 });
 * [hits.count, hits.a[0], hits.b[0]]; // => [1, 1, 0]
 */
export function findPairsBetween(setA, setB, out) {
  return between('findPairsBetween', setA, setB, out);
}
