import { finite, numberIn } from '../errors.js';
import { math } from '../generated/math.js';
import { easingRecipes, namedRecipes } from './easing-recipes.js';

/** @import { Easing, EasingName } from '../types.js' */

function namedEasings() {
  /** @type {Record<string, Easing>} */
  const easings = {};
  for (const [name, recipe] of namedRecipes) {
    const { curve, direction } = recipe;
    easings[name] = (t) => math.start().ease(curve, direction, t);
    easingRecipes.set(easings[name], recipe);
  }
  return Object.freeze(easings);
}

/**
 * `linear`, and `quadIn`, `quadOut`, `quadInOut` and so on for quad, cubic, quart, quint, sine, expo,
 * circ, back, elastic and bounce. Each clamps `t`, and runs from exactly 0 to exactly 1 with no jump.
 * @type {Readonly<Record<EasingName, Easing>>}
 * @example
 * ease.cubicOut(0.5); // => 0.875
 */
export const ease = /* @__PURE__ */ namedEasings();

/**
 * The CSS `cubic-bezier` function with these control points. It clamps `t`.
 * @param {number} x1 In 0..1.
 * @param {number} y1
 * @param {number} x2 In 0..1.
 * @param {number} y2
 * @returns {Easing}
 * @example
 * bezierEasing(0.42, 0, 0.58, 1)(0.5); // => 0.5
 */
export function bezierEasing(x1, y1, x2, y2) {
  const caller = 'bezierEasing';
  const points = [
    numberIn(caller, 'x1', x1, 0, 1),
    finite(caller, 'y1', y1),
    numberIn(caller, 'x2', x2, 0, 1),
    finite(caller, 'y2', y2),
  ];
  /** @type {Easing} */
  const easing = (t) => math.start().bezierEasing(x1, y1, x2, y2, t);
  easingRecipes.set(easing, points);
  return easing;
}
