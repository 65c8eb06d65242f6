import { integerIn, numberIn, optionalObject } from '../errors.js';
import { batch } from '../generated/batch.js';
import { SeparateCallRecord } from '../generated/records.js';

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
  optionalObject(caller, 'options', options);
  const call = SeparateCallRecord.take();
  const rows = call.set.readShapesToMove(caller, 'set.', set);
  rows.input(call.inverseMass, 'inverseMass', set.inverseMass ?? 1);
  call.strength = numberIn(caller, 'strength', options?.strength ?? 1, 0, 1);
  call.iterations = integerIn(caller, 'iterations', options?.iterations ?? 1, 0, 10000);
  call.lend(batch, caller).separate();
  rows.writeBack(batch);
  call.release();
}
