/**
 * Makes `random`, `randomInt`, `randomChoice` and `randomBool` follow the sequence of `new Rng(seed)`.
 * @param {number | string} seed
 * @example
 * seedRandom(7);
 * random(0, 1); // => new Rng(7).next()
 */
export function seedRandom(seed: number | string): void;
/**
 * A number in [min, max). Give both ends, or neither for [0, 1).
 * @param {number} [min]
 * @param {number} [max]
 * @example
 * between(random(5, 10), 5, 10); // => true
 */
export function random(min?: number, max?: number): number;
/**
 * An integer from `min` to `max`, both included, all equally likely.
 * @param {number} min
 * @param {number} max
 * @example
 * [1, 2, 3].includes(randomInt(1, 3)); // => true
 */
export function randomInt(min: number, max: number): number;
/**
 * One of the items, all equally likely. An empty array is a `RangeError`.
 * @template T
 * @param {ArrayLike<T>} items
 * @returns {T}
 * @example
 * randomChoice(['gold']); // => 'gold'
 */
export function randomChoice<T>(items: ArrayLike<T>): T;
/**
 * True with the given probability.
 * @param {number} [probability]
 * @example
 * typeof randomBool(); // => 'boolean'
 */
export function randomBool(probability?: number): boolean;
