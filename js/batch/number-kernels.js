import { finite, wrongType } from '../errors.js';
import { kernels } from '../generated/kernels.js';
import { DampCallRecord, EaseCallRecord, LerpCallRecord, MeasureCallRecord } from '../generated/records.js';
import { easingRecipes, namedRecipes } from '../math/easing-recipes.js';
import { finish } from './finish.js';

/** @import { Column, Easing, EasingName, FloatColumn } from '../types.js' */

/**
 * Chooses the rows by `out`.
 * @param {string} caller
 * @param {LerpCallRecord | EaseCallRecord | DampCallRecord | MeasureCallRecord} call
 * @param {FloatColumn} out
 * @param {number | undefined} count
 */
function open(caller, call, out, count) {
  call.rows.openKernel(caller, '', 'out', out, count).output(call.out, 'out', out);
  return call.rows;
}

/**
 * `lerp` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} a
 * @param {Column | number} b
 * @param {Column | number} t
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.lerp([0, 10], [10, 30], 0.5, [0, 0]); // => [5, 20]
 */
export function lerp(a, b, t, out, count) {
  const call = LerpCallRecord.take();
  const rows = open('batch.lerp', call, out, count);
  rows.input(call.a, 'a', a);
  rows.input(call.b, 'b', b);
  rows.input(call.t, 't', t);
  call.lend(kernels, rows.caller).lerp();
  return finish(call, out);
}

/**
 * An easing for every row.
 * @template {FloatColumn} T
 * @param {Easing | EasingName} easing A member of `ease`, its name, or a result of `bezierEasing`.
 * @param {Column} t
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.ease(ease.quadIn, [0.5, 2], [0, 0]); // => [0.25, 1]
 */
export function ease(easing, t, out, count) {
  const recipe = typeof easing === 'string' ? namedRecipes.get(easing) : easingRecipes.get(easing);
  if (recipe === undefined)
    throw wrongType(
      'batch.ease',
      'easing',
      'a member of ease, its name, or a result of bezierEasing',
      easing,
    );
  const call = EaseCallRecord.take();
  open('batch.ease', call, out, count).input(call.t, 't', t);
  const functions = call.lend(kernels, 'batch.ease');
  if (Array.isArray(recipe)) functions.bezierEase(recipe[0], recipe[1], recipe[2], recipe[3]);
  else functions.ease(recipe.curve, recipe.direction);
  return finish(call, out);
}

/**
 * `damp` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} current
 * @param {Column | number} target
 * @param {Column | number} halfLife
 * @param {number} dt
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.damp([0, 50], 100, 0.5, 0.5, [0, 0]); // => [50, 75]
 */
export function damp(current, target, halfLife, dt, out, count) {
  const call = DampCallRecord.take();
  const rows = open('batch.damp', call, out, count);
  rows.input(call.current, 'current', current);
  rows.input(call.target, 'target', target);
  rows.input(call.halfLife, 'halfLife', halfLife);
  if (typeof dt !== 'number') throw wrongType(rows.caller, 'dt', 'a number', dt);
  call.lend(kernels, rows.caller).damp(dt);
  return finish(call, out);
}

/**
 * `noise2D` for every row.
 * @template {FloatColumn} T
 * @param {Column | number} x
 * @param {Column | number} y
 * @param {number} seed
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.noise2D([0.3], [1.7], 42, [0]); // => [noise2D(0.3, 1.7, 42)]
 */
export function noise2D(x, y, seed, out, count) {
  finite('batch.noise2D', 'seed', seed);
  const call = MeasureCallRecord.take();
  const rows = open('batch.noise2D', call, out, count);
  rows.input(call.v.x, 'x', x);
  rows.input(call.v.y, 'y', y);
  call.lend(kernels, rows.caller).noise(seed);
  return finish(call, out);
}
