import { ease as namedEasings, easingRecipes } from '../math/easing.js';
import { finite, wrongType } from '../errors.js';
import { kernel } from './kernel-stage.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';

/** @import { Column, Easing, EasingName, FloatColumn } from '../types.js' */

/**
 * @param {string} caller
 * @param {FloatColumn} out
 * @param {number | undefined} count
 */
function open(caller, out, count) {
  const rows = kernel.open(caller, '', 'out', out, count);
  kernel.output('', 'out', out);
  return rows;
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
  const rows = open('batch.lerp', out, count);
  kernel.input('', 'a', a);
  kernel.input('', 'b', b);
  kernel.input('', 't', t);
  hot().batchLerp(rows);
  kernel.close();
  return out;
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
  const recipe = easingRecipes.get(typeof easing === 'string' ? namedEasings[easing] : easing);
  if (recipe === undefined)
    throw wrongType(
      'batch.ease',
      'easing',
      'a member of ease, its name, or a result of bezierEasing',
      easing,
    );
  const rows = open('batch.ease', out, count);
  kernel.input('', 't', t);
  if (typeof recipe === 'number') hot().batchEase(rows, recipe);
  else {
    mailbox.set(recipe);
    hot().batchBezierEase(rows);
  }
  kernel.close();
  return out;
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
  const rows = open('batch.damp', out, count);
  kernel.input('', 'current', current);
  kernel.input('', 'target', target);
  kernel.input('', 'halfLife', halfLife);
  if (typeof dt !== 'number') throw wrongType('batch.damp', 'dt', 'a number', dt);
  mailbox[0] = dt;
  hot().batchDamp(rows);
  kernel.close();
  return out;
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
  const rows = open('batch.noise2D', out, count);
  kernel.input('', 'x', x);
  kernel.input('', 'y', y);
  mailbox[0] = seed;
  hot().batchNoise(rows);
  kernel.close();
  return out;
}
