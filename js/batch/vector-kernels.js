import { requireObject, wrongType } from '../errors.js';
import { kernels } from '../generated/kernels.js';
import {
  IntegrateCallRecord,
  MeasureCallRecord,
  TransformCallRecord,
  TwoVectorsCallRecord,
  VectorsCallRecord,
} from '../generated/records.js';
import { readMatrix } from '../math/mat2d.js';
import { finish } from './finish.js';

/** @import { Column, FloatColumn, MatrixLike, Rows, VectorColumns, WritableVectors } from '../types.js' */

/** @typedef {{ x: Column | number, y: Column | number }} VectorOperand Columns, or one vector for all rows. */

/**
 * Chooses the rows by `v`, and reads it.
 * @param {string} caller
 * @param {MeasureCallRecord | TransformCallRecord | TwoVectorsCallRecord | VectorsCallRecord} call
 * @param {VectorColumns} v
 * @param {number | undefined} count
 */
function open(caller, call, v, count) {
  requireObject(caller, 'v', v);
  const rows = call.rows.openKernel(caller, 'v.', 'x', v.x, count ?? v.count, v.rows);
  rows.input(call.v.x, 'x', v.x);
  rows.input(call.v.y, 'y', v.y);
  return rows;
}

/**
 * Sends a call whose results are vectors.
 * @param {TransformCallRecord | TwoVectorsCallRecord | VectorsCallRecord} call
 * @param {WritableVectors} out
 */
function lendWith(call, out) {
  const { rows } = call;
  requireObject(rows.caller, 'out', out);
  rows.output(call.out.x, 'x', out.x, 'out.');
  rows.output(call.out.y, 'y', out.y, 'out.');
  return call.lend(kernels, rows.caller);
}

/**
 * @param {string} caller
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {number | undefined} count
 */
function callWithTwo(caller, v, w, count) {
  const call = TwoVectorsCallRecord.take();
  const rows = open(caller, call, v, count);
  requireObject(caller, 'w', w);
  rows.input(call.w.x, 'x', w.x, 'w.');
  rows.input(call.w.y, 'y', w.y, 'w.');
  return call;
}

/**
 * `v + w` for every row.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1, 2], y: [0, 0] };
 * batch.add(v, { x: 10, y: 5 }, v); // => { x: [11, 12], y: [5, 5] }
 */
export function add(v, w, out, count) {
  const call = callWithTwo('batch.add', v, w, count);
  lendWith(call, out).add();
  return finish(call, out);
}

/**
 * `v - w` for every row.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [5], y: [5] };
 * batch.sub(v, { x: [1], y: [2] }, v); // => { x: [4], y: [3] }
 */
export function sub(v, w, out, count) {
  const call = callWithTwo('batch.sub', v, w, count);
  lendWith(call, out).sub();
  return finish(call, out);
}

/**
 * Every row times `factor`.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {Column | number} factor
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1], y: [2] };
 * batch.scale(v, 3, v); // => { x: [3], y: [6] }
 */
export function scale(v, factor, out, count) {
  const call = VectorsCallRecord.take();
  open('batch.scale', call, v, count).input(call.amount, 'factor', factor, '');
  lendWith(call, out).scale();
  return finish(call, out);
}

/**
 * Every row at unit length. (0, 0) stays.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [3], y: [4] };
 * batch.normalize(v, v); // => { x: [0.6], y: [0.8] }
 */
export function normalize(v, out, count) {
  const call = VectorsCallRecord.take();
  open('batch.normalize', call, v, count);
  lendWith(call, out).normalize();
  return finish(call, out);
}

/**
 * The length of every row.
 * @template {FloatColumn} T
 * @param {VectorColumns} v
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.length({ x: [3], y: [4] }, [0]); // => [5]
 */
export function length(v, out, count) {
  const call = MeasureCallRecord.take();
  open('batch.length', call, v, count).output(call.out, 'out', out, '');
  call.lend(kernels, 'batch.length').lengths();
  return finish(call, out);
}

/**
 * Every row turned by `angle`, from +x toward +y.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {Column | number} angle
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [2], y: [0] };
 * batch.rotate(v, Math.PI / 2, v); // => { x: [0], y: [2] }
 */
export function rotate(v, angle, out, count) {
  const call = VectorsCallRecord.take();
  open('batch.rotate', call, v, count).input(call.amount, 'angle', angle, '');
  lendWith(call, out).rotate();
  return finish(call, out);
}

/**
 * Every row under a matrix.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {MatrixLike} matrix
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1], y: [2] };
 * batch.transform(v, new Mat2D(2, 0, 0, 2, 10, 0), v); // => { x: [12], y: [4] }
 */
export function transform(v, matrix, out, count) {
  const call = TransformCallRecord.take();
  open('batch.transform', call, v, count);
  readMatrix('batch.transform', matrix, call.matrix);
  lendWith(call, out).transform();
  return finish(call, out);
}

/**
 * In place: `ax` and `ay`, if there, into `vx` and `vy`, and then those into `x` and `y`.
 * @template {WritableVectors & Rows & { vx: Column | number, vy: Column | number, ax?: Column | number, ay?: Column | number }} T
 * @param {T} set
 * @param {number} dt
 * @param {number} [count]
 * @example
 * batch.integrate({ x: [0], y: [0], vx: [4], vy: [0], ay: 8 }, 0.5); // => { x: [2], y: [2], vy: [4] }
 */
export function integrate(set, dt, count) {
  const caller = 'batch.integrate';
  requireObject(caller, 'set', set);
  const call = IntegrateCallRecord.take();
  const { x, y, vx, vy, ax, ay } = set;
  const rows = call.rows.openKernel(caller, 'set.', 'x', x, count ?? set.count, set.rows);
  if (typeof dt !== 'number') throw wrongType(caller, 'dt', 'a number', dt);
  rows.inputAndOutput(call.position.x, 'x', x);
  rows.inputAndOutput(call.position.y, 'y', y);
  call.acceleratesX = ax != null;
  call.acceleratesY = ay != null;
  if (ax == null) rows.input(call.velocity.x, 'vx', vx);
  else rows.inputAndOutput(call.velocity.x, 'vx', vx);
  if (ay == null) rows.input(call.velocity.y, 'vy', vy);
  else rows.inputAndOutput(call.velocity.y, 'vy', vy);
  rows.input(call.acceleration.x, 'ax', ax ?? 0);
  rows.input(call.acceleration.y, 'ay', ay ?? 0);
  rows.allowInPlace();
  const functions = call.lend(kernels, caller);
  functions.integrate(dt, rows.list !== null && rows.inPlace ? rows.list.address : 0);
  return finish(call, set);
}
