import { finite, integerIn, numberIn, optionalObject } from '../errors.js';
import { crowds } from '../generated/crowds.js';
import { AvoidCallRecord, SeparateCallRecord } from '../generated/records.js';

/** @import { Column, FloatColumn, PointSet, ShapeSet, WritableVectors } from '../types.js' */

/**
 * Changes the velocities of circles so that they make way for each other over `dt`. Rows that go the same way
 * queue. Rows that meet or cross go round each other, or squeeze past where there is no room. Overlaps ease
 * apart, by at most a quarter of a row's radius a call. A row with nothing in reach keeps its velocity. Set the
 * velocities that the rows want before every call.
 * @param {PointSet & { radius: Column | number, vx: FloatColumn, vy: FloatColumn, inverseMass?: Column | number }} set A row with less `inverseMass` (1 by default) shoves those with more. At 0 it keeps its velocity, and the others give way.
 * @param {number} dt
 * @example
 * const crowd = { x: [0, 10, 50], y: [0, 0, 0], vx: [60, -60, 60], vy: [0, 0, 0], radius: 5 };
 * avoid(crowd, 1 / 60);
 * crowd.vy.map(Math.sign); // => [1, -1, 0]
 */
export function avoid(set, dt) {
  const caller = 'avoid';
  const call = AvoidCallRecord.take();
  const rows = call.set.readShapes(caller, 'set.', set, true);
  if (set.radius == null)
    throw new TypeError(
      `${caller}: set.radius must be given, as only circles avoid; separate takes rectangles`,
    );
  rows.inputAndOutput(call.vx, 'vx', set.vx);
  rows.inputAndOutput(call.vy, 'vy', set.vy);
  rows.input(call.inverseMass, 'inverseMass', set.inverseMass ?? 1);
  call.dt = finite(caller, 'dt', dt);
  call.lend(crowds, caller).avoid();
  rows.writeBack(crowds);
  call.release();
}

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
  call.lend(crowds, caller).separate();
  rows.writeBack(crowds);
  call.release();
}
