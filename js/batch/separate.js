import { writableType, writeColumn } from '../bridge/columns.js';
import { integerIn, numberIn, optionalObject } from '../errors.js';
import { mailbox } from '../bridge/memory.js';
import { begin } from '../bridge/module.js';
import { EXTRA_X, firstSet, X, Y } from './sets.js';

/** @import { Column, ShapeSet, WritableVectors } from '../types.js' */

/**
 * Pushes overlapping rows apart, in place. Rows on one spot fan out in different, repeatable directions.
 * @param {ShapeSet & WritableVectors & { inverseMass?: Column | number }} set Each row of a pair moves in proportion to its `inverseMass`: 1 by default, and 0 to stand firm.
 * @param {{ iterations?: number, strength?: number }} [options] `strength` is the share of each overlap to remove, 0 to 1. Both default to 1.
 * @example
 * const crowd = { x: [0, 6], y: [0, 0], radius: 5 };
 * separate(crowd);
 * crowd.x; // => [-2, 8]
 */
export function separate(set, options) {
  const caller = 'separate';
  const module = begin(caller);
  optionalObject(caller, 'options', options);
  firstSet.open(caller, 'set.', set, 'x');
  const { x, y } = set;
  const typeX = writableType(caller, 'set.', 'x', x, 0);
  const typeY = writableType(caller, 'set.', 'y', y, 0);
  const addressX = firstSet.column(X, 'x', x);
  const addressY = firstSet.column(Y, 'y', y);
  firstSet.close(set, firstSet.size(set, false));
  firstSet.columnOrNumber(EXTRA_X, 'inverseMass', set.inverseMass ?? 1);
  mailbox[0] = numberIn(caller, 'strength', options?.strength ?? 1, 0, 1);
  module.separate(integerIn(caller, 'iterations', options?.iterations ?? 1, 0, 10000));
  writeColumn(addressX, typeX, firstSet.selection, x);
  writeColumn(addressY, typeY, firstSet.selection, y);
}
