import {
  arrayKind,
  checkColumn,
  FLOAT64,
  INT32,
  Selection,
  stageColumn,
  writableType,
  writeColumn,
} from '../bridge/columns.js';
import { describe, numberIn, wrongNumber, wrongType } from '../errors.js';
import { heapI32, mailbox } from '../bridge/memory.js';
import { begin, hot } from '../bridge/module.js';
import { select } from '../bridge/selection.js';
import { vectorResult } from './vec2.js';

/** @import { Column, FloatColumn, Out, Point, RngState } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

const STATE_VERSION = 1;
const TWO_TO_32 = 4294967296;

const selection = /* @__PURE__ */ new Selection();

/**
 * Checks an array, and selects all of it.
 * @param {string} caller
 * @param {string} name
 * @param {any} array
 */
function selectAll(caller, name, array) {
  begin(caller);
  checkColumn(caller, '', name, array, 0);
  return select(caller, `${name}.`, null, null, array.length, selection).count;
}

/**
 * Leaves the state for `seed` in the mailbox.
 * @param {string} caller
 * @param {number | string} seed
 */
function sendSeed(caller, seed) {
  const module = begin(caller);
  if (typeof seed === 'string') {
    const first = module.stageColumn(0, INT32, seed.length) >>> 2;
    for (let k = 0; k < seed.length; k++) heapI32[first + k] = seed.charCodeAt(k);
    module.seedFromText(seed.length);
  } else if (Number.isFinite(seed)) module.seedFromNumber(seed);
  else throw wrongNumber(caller, 'seed', 'a finite number or a string', seed);
}

/**
 * A seeded generator (xoshiro128**). A seed gives the same sequence in every engine and every release.
 * @example
 * const rng = new Rng('level 1');
 * const saved = JSON.stringify(rng.getState());
 * const roll = rng.int(1, 6);
 * rng.setState(JSON.parse(saved)).int(1, 6); // => roll
 */
export class Rng {
  #words = new Uint32Array(4);

  /** @param {number | string} [seed] Without one, the sequence differs from run to run. */
  constructor(seed) {
    if (seed === undefined) {
      for (let k = 0; k < 4; k++) this.#words[k] = (Math.random() * TWO_TO_32) | 1;
    } else {
      sendSeed('Rng', seed);
      takeBack(this.#words, 0);
    }
  }

  /** A number in [0, 1), with 32 random bits. */
  next() {
    const words = this.#words;
    const first = words[0],
      second = words[1];
    const third = words[2] ^ first;
    const fourth = words[3] ^ second;
    words[0] = first ^ fourth;
    words[1] = second ^ third;
    words[2] = third ^ (second << 9);
    words[3] = (fourth << 11) | (fourth >>> 21);
    const scaled = Math.imul(second, 5);
    return (Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0) / TWO_TO_32;
  }

  /**
   * A number in [min, max).
   * @param {number} min
   * @param {number} max
   */
  range(min, max) {
    const value = min + (max - min) * this.next();
    return value === max ? min : value;
  }

  /**
   * An integer from `min` to `max`, both included, all equally likely.
   * @param {number} min
   * @param {number} max
   */
  int(min, max) {
    const last = lastInteger('Rng.int', min, max);
    return takeBack(this.#words, lend(this.#words).randomInteger(Math.ceil(min), last));
  }

  /**
   * True with the given probability.
   * @param {number} [probability]
   */
  bool(probability = 0.5) {
    return this.next() < probability;
  }

  /**
   * One of the items, all equally likely.
   * @template T
   * @param {ArrayLike<T>} items
   * @returns {T}
   */
  choice(items) {
    return items[this.int(0, lengthOf('Rng.choice', items) - 1)];
  }

  /**
   * One of the items, each as likely as its weight.
   * @template T
   * @param {ArrayLike<T>} items
   * @param {Column} weights
   * @returns {T}
   */
  weighted(items, weights) {
    const caller = 'Rng.weighted';
    const count = selectAll(caller, 'weights', weights);
    if (lengthOf(caller, items) !== count)
      throw new RangeError(`${caller}: there are ${items.length} items but ${count} weights`);
    stageColumn(caller, '', 'weights', weights, selection, 0, FLOAT64);
    return items[takeBack(this.#words, lend(this.#words).randomWeighted(count))];
  }

  /**
   * Shuffles an array in place and returns it. All orders are equally likely.
   * @template {{ length: number, [index: number]: any }} T
   * @param {T} items
   */
  shuffle(items) {
    const count = selectAll('Rng.shuffle', 'items', items);
    const swaps = hot().stageColumn(0, INT32, count) >>> 2;
    takeBack(this.#words, lend(this.#words).randomSwaps(count));
    for (let place = count - 1; place > 0; place--) {
      const other = heapI32[swaps + place];
      const item = items[place];
      items[place] = items[other];
      items[other] = item;
    }
    return items;
  }

  /**
   * A normally distributed number.
   * @param {number} [mean]
   * @param {number} [deviation]
   */
  gaussian(mean = 0, deviation = 1) {
    return takeBack(this.#words, lend(this.#words).randomGaussian(mean, deviation));
  }

  /**
   * A point spread evenly over the circle about (0, 0).
   * @template {Out<Point>} [T=undefined]
   * @param {number} [radius]
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  inCircle(radius = 1, out) {
    takeBack(this.#words, lend(this.#words).randomInCircle(radius));
    return vectorResult(out, mailbox[4], mailbox[5]);
  }

  /**
   * Fills an array with `range(min, max)` and returns it.
   * @template {FloatColumn} T
   * @param {T} array
   * @param {number} [min]
   * @param {number} [max]
   */
  fill(array, min = 0, max = 1) {
    const count = selectAll('Rng.fill', 'array', array);
    const type = writableType('Rng.fill', '', 'array', array, count);
    const address = hot().stageColumn(0, type, count);
    takeBack(this.#words, lend(this.#words).randomFill(count, min, max));
    writeColumn(address, type, selection, array);
    return array;
  }

  /**
   * The state, for `setState` in this release or any later one.
   * @returns {RngState}
   */
  getState() {
    return { version: STATE_VERSION, state: [...this.#words] };
  }

  /**
   * Goes on from a state of `getState`.
   * @param {RngState} saved
   */
  setState(saved) {
    const caller = 'Rng.setState';
    if (!Array.isArray(saved?.state)) throw wrongType(caller, 'state', 'a result of getState()', saved);
    const { version, state } = saved;
    if (version !== STATE_VERSION)
      throw wrongNumber(caller, 'version', `${STATE_VERSION} in this release`, version);
    if (
      state.length !== 4 ||
      ![...state].every((word) => typeof word === 'number' && word >>> 0 === word) ||
      !state.some(Boolean)
    ) {
      throw new RangeError(
        `${caller}: state must be four 32-bit integers, not all 0, but is ${describe(state)}`,
      );
    }
    this.#words.set(state);
    return this;
  }
}

/**
 * Lends the state to the core for one call.
 * @param {Uint32Array} words
 */
function lend(words) {
  const module = hot();
  const box = mailbox;
  box[0] = words[0];
  box[1] = words[1];
  box[2] = words[2];
  box[3] = words[3];
  return module;
}

/**
 * Takes the state back, and passes on the call's result.
 * @template T
 * @param {Uint32Array} words
 * @param {T} result
 */
function takeBack(words, result) {
  const box = mailbox;
  words[0] = box[0];
  words[1] = box[1];
  words[2] = box[2];
  words[3] = box[3];
  return result;
}

/**
 * @param {string} caller
 * @param {any} items
 * @returns {number}
 */
export function lengthOf(caller, items) {
  if (!arrayKind(items) && typeof items !== 'string') throw wrongType(caller, 'items', 'an array', items);
  if (items.length === 0) throw new RangeError(`${caller}: items is empty, so there is nothing to choose`);
  return items.length;
}

/**
 * Checks that there are integers from `min` to `max`, and returns the last.
 * @param {string} caller
 * @param {number} min
 * @param {number} max
 */
export function lastInteger(caller, min, max) {
  numberIn(caller, 'min', min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const last = Math.floor(numberIn(caller, 'max', max, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
  if (min > last) throw new RangeError(`${caller}: there is no integer from min ${min} to max ${max}`);
  return last;
}
