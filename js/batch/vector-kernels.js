import { requireObject, wrongType } from '../errors.js';
import { kernel } from './kernel-stage.js';
import { sendMatrix } from '../math/mat2d.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';

/** @import { Column, FloatColumn, Matrix, Rows, VectorColumns, WritableVectors } from '../types.js' */

/** @typedef {{ x: Column | number, y: Column | number }} VectorOperand Columns, or one vector for all rows. */

/**
 * @param {string} caller
 * @param {VectorColumns} v
 * @param {number | undefined} count
 */
function open(caller, v, count) {
  const rows = kernel.openSet(caller, 'v.', v, 'x', count);
  kernel.input('v.', 'x', v.x);
  kernel.input('v.', 'y', v.y);
  return rows;
}

/**
 * @param {string} caller
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {WritableVectors} out
 * @param {number | undefined} count
 */
function openTwo(caller, v, w, out, count) {
  const rows = open(caller, v, count);
  requireObject(caller, 'w', w);
  kernel.input('w.', 'x', w.x);
  kernel.input('w.', 'y', w.y);
  kernel.outputVectors(out);
  return rows;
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
  hot().batchAdd(openTwo('batch.add', v, w, out, count));
  kernel.close();
  return out;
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
  hot().batchSub(openTwo('batch.sub', v, w, out, count));
  kernel.close();
  return out;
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
  const rows = open('batch.scale', v, count);
  kernel.input('', 'factor', factor);
  kernel.outputVectors(out);
  hot().batchScale(rows);
  kernel.close();
  return out;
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
  const rows = open('batch.normalize', v, count);
  kernel.outputVectors(out);
  hot().batchNormalize(rows);
  kernel.close();
  return out;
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
  const rows = open('batch.length', v, count);
  kernel.output('', 'out', out);
  hot().batchLength(rows);
  kernel.close();
  return out;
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
  const rows = open('batch.rotate', v, count);
  kernel.input('', 'angle', angle);
  kernel.outputVectors(out);
  hot().batchRotate(rows);
  kernel.close();
  return out;
}

/**
 * Every row under a matrix.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {Matrix} matrix
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1], y: [2] };
 * batch.transform(v, new Mat2D(2, 0, 0, 2, 10, 0), v); // => { x: [12], y: [4] }
 */
export function transform(v, matrix, out, count) {
  const rows = open('batch.transform', v, count);
  kernel.outputVectors(out);
  sendMatrix('batch.transform', matrix, 0);
  hot().batchTransform(rows);
  kernel.close();
  return out;
}

/**
 * @param {string} name
 * @param {any} velocity
 * @param {any} acceleration
 */
function stageVelocity(name, velocity, acceleration) {
  if (acceleration == null) kernel.input('set.', name, velocity);
  else kernel.inputAndOutput('set.', name, velocity);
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
  const rows = kernel.openSet('batch.integrate', 'set.', set, 'x', count);
  if (typeof dt !== 'number') throw wrongType('batch.integrate', 'dt', 'a number', dt);
  const { ax, ay } = set;
  kernel.inputAndOutput('set.', 'x', set.x);
  kernel.inputAndOutput('set.', 'y', set.y);
  stageVelocity('vx', set.vx, ax);
  stageVelocity('vy', set.vy, ay);
  kernel.input('set.', 'ax', ax ?? 0);
  kernel.input('set.', 'ay', ay ?? 0);
  mailbox[0] = dt;
  // The numbers are slots, in the order staged above.
  if (ax != null) hot().batchAdvance(rows, 2, 4);
  if (ay != null) hot().batchAdvance(rows, 3, 5);
  hot().batchAdvance(rows, 0, 2);
  hot().batchAdvance(rows, 1, 3);
  kernel.close();
  return set;
}
