/**
 * Every overlapping pair of rows, once, with `a[k] < b[k]`.
 * @param {AnyShapeSet} set
 * @param {Out<PairList>} [out]
 * @returns {PairList}
 * @example
 * const pairs = findPairs({ x: [0, 5, 100], y: [0, 0, 0], radius: 4 });
 * [pairs.count, pairs.a[0], pairs.b[0]]; // => [1, 0, 1]
 */
export function findPairs(set: AnyShapeSet, out?: Out<PairList>): PairList;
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
export function findPairsBetween(setA: AnyShapeSet, setB: AnyShapeSet, out?: Out<PairList>): PairList;
/**
 * `findPairs`, with the push that takes row `a[k]` out of row `b[k]`, as `contact` gives it.
 * @param {AnyShapeSet} set
 * @param {Out<ContactList>} [out]
 * @returns {ContactList}
 * @example
 * const contacts = findContacts({ x: [0, 8], y: [0, 0], radius: 5 });
 * [contacts.depth[0], contacts.normalX[0]]; // => [2, -1]
 */
export function findContacts(set: AnyShapeSet, out?: Out<ContactList>): ContactList;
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
export function findContactsBetween(setA: AnyShapeSet, setB: AnyShapeSet, out?: Out<ContactList>): ContactList;
import type { AnyShapeSet } from '../types.js';
import type { PairList } from '../types.js';
import type { Out } from '../types.js';
import type { ContactList } from '../types.js';
