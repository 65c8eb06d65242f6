import { integersFor, listFor, numbersFor } from '../bridge/lists.js';
import { copyOut, heapF64, heapI32, mailbox } from '../bridge/memory.js';
import { begin, core } from '../bridge/module.js';
import { firstSet, secondSet } from './sets.js';

/** @import { ContactList, Out, PairList, ShapeSet } from '../types.js' */

// As `PairList::kBlockSize` in src/spatial/pair_list.hpp.
const BLOCK = 2048;

/**
 * Finds the pairs of the staged sets, and copies them out block by block.
 * @param {number} second 0 for the pairs within the first set, 1 for those between the two.
 * @param {any} list
 * @param {boolean} withContacts
 */
function collect(second, list, withContacts) {
  const module = core();
  const count = module.findPairs(second);
  list.a = integersFor(list.a, count);
  list.b = integersFor(list.b, count);
  if (withContacts) {
    list.depth = numbersFor(list.depth, count);
    list.normalX = numbersFor(list.normalX, count);
    list.normalY = numbersFor(list.normalY, count);
  }
  list.count = count;
  list.skipped = mailbox[0] | 0;
  for (let done = 0; done < count; done += BLOCK) {
    const size = Math.min(BLOCK, count - done);
    if (withContacts) {
      const contacts = module.contactsOfBlock(done / BLOCK);
      copyOut(heapF64, contacts, size, list.depth, done);
      copyOut(heapF64, contacts + 8 * BLOCK, size, list.normalX, done);
      copyOut(heapF64, contacts + 16 * BLOCK, size, list.normalY, done);
    }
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
 * @param {boolean} withContacts
 */
function within(caller, set, out, withContacts) {
  begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'set.', set);
  return collect(0, list, withContacts);
}

/**
 * @param {string} caller
 * @param {ShapeSet} setA
 * @param {ShapeSet} setB
 * @param {unknown} out
 * @param {boolean} withContacts
 */
function between(caller, setA, setB, out, withContacts) {
  begin(caller);
  const list = listFor(caller, out);
  firstSet.shapes(caller, 'setA.', setA);
  secondSet.shapes(caller, 'setB.', setB);
  return collect(1, list, withContacts);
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
  return within('findPairs', set, out, false);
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
  return between('findPairsBetween', setA, setB, out, false);
}

/**
 * `findPairs`, with the push that takes row `a[k]` out of row `b[k]`, as `contact` gives it.
 * @param {ShapeSet} set
 * @param {Out<ContactList>} [out]
 * @returns {ContactList}
 * @example
 * const contacts = findContacts({ x: [0, 8], y: [0, 0], radius: 5 });
 * [contacts.depth[0], contacts.normalX[0]]; // => [2, -1]
 */
export function findContacts(set, out) {
  return within('findContacts', set, out, true);
}

/**
 * `findPairsBetween`, with the push that takes the row of `setA` out of the row of `setB`.
 * @param {ShapeSet} setA
 * @param {ShapeSet} setB
 * @param {Out<ContactList>} [out]
 * @returns {ContactList}
 * @example
 * const floor = { x: [0], y: [10], width: 100, height: 10 };
 * findContactsBetween({ x: [50], y: [8], radius: 5 }, floor).depth[0]; // => 3
 */
export function findContactsBetween(setA, setB, out) {
  return between('findContactsBetween', setA, setB, out, true);
}
