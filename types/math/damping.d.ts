/**
 * Closes the share `speed` (0..1) of the gap every 60th of a second, at any frame rate.
 * @param {number} current
 * @param {number} target
 * @param {number} speed
 * @param {number} dt
 * @example
 * dampedLerp(0, 100, 0.5, 1 / 30); // => 75
 */
export function dampedLerp(current: number, target: number, speed: number, dt: number): number;
/**
 * Closes half of the gap every `halfLife`, at any frame rate.
 * @param {number} current
 * @param {number} target
 * @param {number} halfLife
 * @param {number} dt
 * @example
 * damp(0, 100, 0.2, 0.4); // => 75
 */
export function damp(current: number, target: number, halfLife: number, dt: number): number;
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
export function spring<T extends {
    value: number;
    velocity: number;
}>(state: T, target: number, halfLife: number, dt: number): T;
