import { wrongNumber } from '../errors.js';
import { lastInteger, lengthOf, oneEnd, Rng } from './rng.js';

/** @type {Rng | undefined} */
let generator;

const shared = () => (generator ??= new Rng());

/**
 * Makes `random`, `randomInt`, `randomChoice` and `randomBool` follow the sequence of `new Rng(seed)`.
 * @param {number | string} seed
 * @example
 * seedRandom(7);
 * random(0, 1); // => new Rng(7).next()
 */
export function seedRandom(seed) {
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    throw wrongNumber('seedRandom', 'seed', 'a finite number or a string', seed);
  generator = new Rng(seed);
}

/**
 * A number in [min, max). Give both ends, or neither for [0, 1).
 * @param {number} [min]
 * @param {number} [max]
 * @example
 * between(random(5, 10), 5, 10); // => true
 */
export function random(min, max) {
  if (max === undefined && min !== undefined) throw oneEnd('random');
  return shared().range(min ?? 0, max === undefined ? 1 : max);
}

/**
 * An integer from `min` to `max`, both included, all equally likely.
 * @param {number} min
 * @param {number} max
 * @example
 * [1, 2, 3].includes(randomInt(1, 3)); // => true
 */
export function randomInt(min, max) {
  return shared().int(min, lastInteger('randomInt', min, max));
}

/**
 * One of the items, all equally likely. An empty array is a `RangeError`.
 * @template T
 * @param {ArrayLike<T>} items
 * @returns {T}
 * @example
 * randomChoice(['gold']); // => 'gold'
 */
export function randomChoice(items) {
  return items[shared().int(0, lengthOf('randomChoice', items) - 1)];
}

/**
 * True with the given probability.
 * @param {number} [probability]
 * @example
 * typeof randomBool(); // => 'boolean'
 */
export function randomBool(probability = 0.5) {
  return shared().bool(probability);
}
