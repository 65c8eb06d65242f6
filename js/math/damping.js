import { math } from '../generated/math.js';
import { SpringRecord } from '../generated/records.js';

/**
 * Closes the share `speed` (0..1) of the gap every 60th of a second, at any frame rate.
 * @param {number} current
 * @param {number} target
 * @param {number} speed
 * @param {number} dt
 * @example
 * dampedLerp(0, 100, 0.5, 1 / 30); // => 75
 */
export function dampedLerp(current, target, speed, dt) {
  return math.start().dampedLerp(current, target, speed, dt);
}

/**
 * Closes half of the gap every `halfLife`, at any frame rate.
 * @param {number} current
 * @param {number} target
 * @param {number} halfLife
 * @param {number} dt
 * @example
 * damp(0, 100, 0.2, 0.4); // => 75
 */
export function damp(current, target, halfLife, dt) {
  return math.start().damp(current, target, halfLife, dt);
}

/**
 * Advances a critically damped spring in place, exactly at any `dt`, and returns it. From rest, it closes
 * half of the gap in `halfLife`.
 * @template {{ value: number, velocity: number }} T
 * @param {T} state
 * @param {number} target
 * @param {number} halfLife
 * @param {number} dt
 * @example
 * spring({ value: 0, velocity: 0 }, 100, 0.2, 0.2).value; // => 50
 */
export function spring(state, target, halfLife, dt) {
  math.start().spring(state.value, state.velocity, target, halfLife, dt);
  const { value, velocity } = SpringRecord.take().receive(math).release();
  state.value = value;
  state.velocity = velocity;
  return state;
}
