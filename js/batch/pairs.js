import { integersFor, listFor, numbersFor } from '../bridge/lists.js';
import { pairs } from '../generated/pairs.js';
import { PairBlockRecord, PairTotalsRecord, TwoSetsCallRecord } from '../generated/records.js';

/** @import { AnyShapeSet, ContactList, Out, PairList } from '../types.js' */

/**
 * Finds the pairs of a call's sets, and copies them out block by block.
 * @param {string} caller
 * @param {TwoSetsCallRecord} call
 * @param {any} list
 * @param {boolean} withContacts
 */
function collect(caller, call, list, withContacts) {
  let { a, b, depth, normalX, normalY } = list;
  const functions = call.send(pairs, caller);
  functions.findPairs();
  const { count, skipped } = PairTotalsRecord.take().receive(pairs).release();
  a = integersFor(a, count);
  b = integersFor(b, count);
  if (withContacts) {
    depth = numbersFor(depth, count);
    normalX = numbersFor(normalX, count);
    normalY = numbersFor(normalY, count);
  }
  for (let index = 0, done = 0; done < count; index++) {
    functions.takePairBlock(index, withContacts);
    const block = PairBlockRecord.take().receive(pairs).release();
    block.a.copyTo(pairs, a, done);
    block.b.copyTo(pairs, b, done);
    if (withContacts) {
      block.depth.copyTo(pairs, depth, done);
      block.normalX.copyTo(pairs, normalX, done);
      block.normalY.copyTo(pairs, normalY, done);
    }
    done += block.a.size;
  }
  list.a = a;
  list.b = b;
  if (withContacts) {
    list.depth = depth;
    list.normalX = normalX;
    list.normalY = normalY;
  }
  list.count = count;
  list.skipped = skipped;
  return list;
}

/**
 * @param {string} caller
 * @param {AnyShapeSet} set
 * @param {unknown} out
 * @param {boolean} withContacts
 */
function within(caller, set, out, withContacts) {
  const list = listFor(caller, out, set);
  const call = TwoSetsCallRecord.take();
  call.first.readAnyShapes(caller, 'set.', set);
  call.first.readGroups(set);
  call.within = true;
  return collect(caller, call, list, withContacts);
}

/**
 * @param {string} caller
 * @param {AnyShapeSet} setA
 * @param {AnyShapeSet} setB
 * @param {unknown} out
 * @param {boolean} withContacts
 */
function between(caller, setA, setB, out, withContacts) {
  const list = listFor(caller, out, setA, setB);
  const call = TwoSetsCallRecord.take();
  call.first.readAnyShapes(caller, 'setA.', setA);
  call.first.readGroups(setA);
  call.second.readAnyShapes(caller, 'setB.', setB);
  call.second.readGroups(setB);
  call.within = false;
  return collect(caller, call, list, withContacts);
}

/**
 * Every overlapping pair of rows, once, with `a[k] < b[k]`.
 * @param {AnyShapeSet} set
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
 * @param {AnyShapeSet} setA
 * @param {AnyShapeSet} setB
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
 * @param {AnyShapeSet} set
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
 * @param {AnyShapeSet} setA
 * @param {AnyShapeSet} setB
 * @param {Out<ContactList>} [out]
 * @returns {ContactList}
 * @example
 * const floor = { x: [0], y: [10], width: 100, height: 10 };
 * findContactsBetween({ x: [50], y: [8], radius: 5 }, floor).depth[0]; // => 3
 */
export function findContactsBetween(setA, setB, out) {
  return between('findContactsBetween', setA, setB, out, true);
}
