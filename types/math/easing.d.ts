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
export function bezierEasing(x1: number, y1: number, x2: number, y2: number): Easing;
/**
 * `linear`, and `quadIn`, `quadOut`, `quadInOut` and so on for quad, cubic, quart, quint, sine, expo,
 * circ, back, elastic and bounce. Each clamps `t`, and runs from exactly 0 to exactly 1 with no jump.
 * @type {Readonly<Record<EasingName, Easing>>}
 * @example
 * ease.cubicOut(0.5); // => 0.875
 */
export const ease: Readonly<Record<EasingName, Easing>>;
import type { Easing } from '../types.js';
import type { EasingName } from '../types.js';
