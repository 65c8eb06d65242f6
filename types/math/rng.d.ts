/**
 * @param {string} caller
 * @param {any} items
 * @returns {number}
 */
export function lengthOf(caller: string, items: any): number;
/**
 * Checks that there are integers from `min` to `max`, and returns the last.
 * @param {string} caller
 * @param {number} min
 * @param {number} max
 */
export function lastInteger(caller: string, min: number, max: number): number;
/** @param {string} caller */
export function oneEnd(caller: string): TypeError;
/**
 * A seeded generator (xoshiro128**). A seed gives the same sequence in every engine and every release.
 * @example
 * const rng = new Rng('level 1');
 * const saved = JSON.stringify(rng.getState());
 * const roll = rng.int(1, 6);
 * rng.setState(JSON.parse(saved)).int(1, 6); // => roll
 */
export class Rng {
    /** @param {number | string} [seed] Without one, the sequence differs from run to run. */
    constructor(seed?: number | string);
    /** A number in [0, 1), with 32 random bits. */
    next(): number;
    /**
     * A number in [min, max).
     * @param {number} min
     * @param {number} max
     */
    range(min: number, max: number): number;
    /**
     * An integer from `min` to `max`, both included, all equally likely.
     * @param {number} min
     * @param {number} max
     */
    int(min: number, max: number): number;
    /**
     * True with the given probability.
     * @param {number} [probability]
     */
    bool(probability?: number): boolean;
    /**
     * One of the items, all equally likely.
     * @template T
     * @param {ArrayLike<T>} items
     * @returns {T}
     */
    choice<T>(items: ArrayLike<T>): T;
    /**
     * One of the items, each as likely as its weight.
     * @template T
     * @param {ArrayLike<T>} items
     * @param {Column} weights
     * @returns {T}
     */
    weighted<T>(items: ArrayLike<T>, weights: Column): T;
    /**
     * Shuffles an array in place and returns it. All orders are equally likely.
     * @template {{ length: number, [index: number]: any }} T
     * @param {T} items
     */
    shuffle<T extends {
        length: number;
        [index: number]: any;
    }>(items: T): T;
    /**
     * A normally distributed number.
     * @param {number} [mean]
     * @param {number} [deviation]
     */
    gaussian(mean?: number, deviation?: number): number;
    /**
     * A point spread evenly over the circle about (0, 0).
     * @template {Out<Point>} [T=undefined]
     * @param {number} [radius]
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    inCircle<T extends Out<Point> = undefined>(radius?: number, out?: T): VectorResult<T>;
    /**
     * Fills an array with `range(min, max)` and returns it.
     * @template {FloatColumn} T
     * @param {T} array
     * @param {number} [min]
     * @param {number} [max]
     */
    fill<T extends FloatColumn>(array: T, min?: number, max?: number): T;
    /**
     * The state, for `setState` in this release or any later one.
     * @returns {RngState}
     */
    getState(): RngState;
    /**
     * Goes on from a state of `getState`.
     * @param {RngState} saved
     */
    setState(saved: RngState): this;
    #private;
}
import type { Column } from '../types.js';
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from './vec2.js';
import type { FloatColumn } from '../types.js';
import type { RngState } from '../types.js';
