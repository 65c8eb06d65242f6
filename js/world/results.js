// Reads what a World's methods leave in the mailbox.
import { readHit, vectorAt } from '../shapes/hits.js';
import { fillIntegers, fillNumbers, integersFor, numbersFor } from '../bridge/lists.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';

/** @import { ContactList, PairList, Point } from '../types.js' */

/** @returns {PairList} */
export const emptyPairs = () => ({ count: 0, a: new Int32Array(0), b: new Int32Array(0), skipped: 0 });

/** @returns {ContactList} */
export const emptyContacts = () => ({
  ...emptyPairs(),
  depth: new Float64Array(0),
  normalX: new Float64Array(0),
  normalY: new Float64Array(0),
});

/**
 * @param {PairList} list
 * @param {number} at
 */
export function readPairs(list, at) {
  list.count = mailbox[at] | 0;
  list.a = fillIntegers(list.a, mailbox[at + 1], list.count);
  list.b = fillIntegers(list.b, mailbox[at + 2], list.count);
}

/**
 * @param {ContactList} list
 * @param {number} at
 */
export function readContacts(list, at) {
  readPairs(list, at);
  list.depth = fillNumbers(list.depth, mailbox[at + 3], list.count);
  list.normalX = fillNumbers(list.normalX, mailbox[at + 4], list.count);
  list.normalY = fillNumbers(list.normalY, mailbox[at + 5], list.count);
}

/**
 * @param {any} list
 * @param {number} count
 */
export function readIds(list, count) {
  list.index = fillIntegers(list.index, mailbox[0], count);
  list.count = count;
  list.skipped = 0;
  return list;
}

/**
 * @param {string} caller
 * @param {unknown} out
 */
export function readWorldHit(caller, out) {
  const hit = readHit(caller, out);
  hit.id = mailbox[6] | 0;
  hit.column = mailbox[7] | 0;
  hit.row = mailbox[8] | 0;
  return hit;
}

/**
 * This uses the mailbox, so it comes last.
 * @param {any} result
 * @param {Point} velocity
 * @param {number} count Of hits.
 */
export function readMove(result, velocity, count) {
  vectorAt(velocity, 0);
  const hits = (result.hits ??= {});
  if (!(hits.id?.length >= count)) {
    for (const name of ['id', 'column', 'row']) hits[name] = integersFor(hits[name], count + 4);
    for (const name of ['x', 'y', 'normalX', 'normalY']) hits[name] = numbersFor(hits[name], count + 4);
  }
  hits.count = count;
  for (let k = 0; k < count; k++) {
    hot().moverHit(0, k);
    hits.normalX[k] = mailbox[1];
    hits.normalY[k] = mailbox[2];
    hits.x[k] = mailbox[3];
    hits.y[k] = mailbox[4];
    hits.id[k] = mailbox[6];
    hits.column[k] = mailbox[7];
    hits.row[k] = mailbox[8];
  }
  return result;
}
