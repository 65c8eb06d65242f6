import { arrayKind } from '../bridge/columns.js';
import { describe, numberIn, refuseOut, requireWritable, wrongNumber, wrongType } from '../errors.js';
import { COLUMN_TYPE_FLOAT64 } from '../generated/constants.js';
import { math } from '../generated/math.js';
import { ColumnCallRecord, RngRecord, TextCallRecord } from '../generated/records.js';
import { receiveVector } from './vec2.js';

/** @import { Column, FloatColumn, Out, Point, RngState } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

const STATE_VERSION = 1;
const TWO_TO_32 = 4294967296;

/** Where the core keeps the generator that it has been lent. */
let lentAddress = 0;

/**
 * Begins a call over all of an array.
 * @param {string} caller
 * @param {string} name
 * @param {unknown} array
 */
function callOver(caller, name, array) {
  const call = ColumnCallRecord.take();
  call.rows.open(caller, '', name, array);
  return call;
}

/**
 * Leaves the core's generator at the start of a seed's sequence.
 * @param {number | string} seed
 */
function sendSeed(seed) {
  lentAddress ||= math.start().lentRngAddress();
  if (typeof seed === 'string') {
    const call = TextCallRecord.take();
    call.codeUnits.set(new Int32Array(seed.length).map((_, k) => seed.charCodeAt(k)));
    call.send(math, 'Rng').seedFromText();
  } else if (Number.isFinite(seed)) math.start().seedFromNumber(seed);
  else throw wrongNumber('Rng', 'seed', 'a finite number or a string', seed);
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
  #record = new RngRecord();
  #words = this.#record.state;

  /** @param {number | string} [seed] Without one, the sequence differs from run to run. */
  constructor(seed) {
    if (seed === undefined) {
      for (let k = 0; k < 4; k++) this.#words[k] = (Math.random() * TWO_TO_32) | 1;
    } else {
      sendSeed(seed);
      takeBack(this.#record, 0);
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
    if (max === undefined) throw oneEnd('Rng.range');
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
    return takeBack(this.#record, lend(this.#record).randomInteger(Math.ceil(min), last));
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
    const call = callOver(caller, 'weights', weights);
    const { count } = call.rows;
    if (lengthOf(caller, items) !== count)
      throw new RangeError(`${caller}: there are ${items.length} items but ${count} weights`);
    call.column.setSource(call.rows, COLUMN_TYPE_FLOAT64, '', 'weights', weights);
    call.send(math, caller);
    return items[takeBack(this.#record, lend(this.#record).randomWeighted())];
  }

  /**
   * Shuffles an array in place and returns it. All orders are equally likely.
   * @template {{ length: number, [index: number]: any }} T
   * @param {T} items
   */
  shuffle(items) {
    const call = callOver('Rng.shuffle', 'items', items);
    const { count } = call.rows;
    if (count > 1 && Array.isArray(items)) requireWritable('Rng.shuffle', 'items', items);
    call.column.setRoom(call.rows, COLUMN_TYPE_FLOAT64);
    call.lend(math, 'Rng.shuffle');
    takeBack(this.#record, lend(this.#record).randomSwaps());
    const swaps = call.column.takeOut(math, count);
    for (let index = count - 1; index > 0; index--) {
      const other = swaps[index] | 0;
      const item = items[index];
      items[index] = items[other];
      items[other] = item;
    }
    call.release();
    return items;
  }

  /**
   * A normally distributed number.
   * @param {number} [mean]
   * @param {number} [deviation]
   */
  gaussian(mean = 0, deviation = 1) {
    return takeBack(this.#record, lend(this.#record).randomGaussian(mean, deviation));
  }

  /**
   * A point spread evenly over the circle about (0, 0).
   * @template {Out<Point>} [T=undefined]
   * @param {number} [radius]
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  inCircle(radius = 1, out) {
    refuseOut('Rng.inCircle', 'radius', radius);
    takeBack(this.#record, lend(this.#record).randomInCircle(radius));
    return receiveVector(math, out);
  }

  /**
   * Fills an array with `range(min, max)` and returns it.
   * @template {FloatColumn} T
   * @param {T} array
   * @param {number} [min]
   * @param {number} [max]
   */
  fill(array, min, max) {
    if (max === undefined && min !== undefined) throw oneEnd('Rng.fill');
    const call = callOver('Rng.fill', 'array', array);
    call.rows.output(call.column, 'array', array);
    call.lend(math, 'Rng.fill');
    takeBack(this.#record, lend(this.#record).randomFill(min ?? 0, max === undefined ? 1 : max));
    call.rows.writeBack(math);
    call.release();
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
 * @param {RngRecord} record
 */
function lend(record) {
  const functions = math.start();
  record.write(math, (lentAddress ||= functions.lentRngAddress()));
  return functions;
}

/**
 * Takes the state back, and passes on the call's result.
 * @template T
 * @param {RngRecord} record
 * @param {T} result
 */
function takeBack(record, result) {
  record.read(math, lentAddress);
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

/** @param {string} caller */
export function oneEnd(caller) {
  return new TypeError(`${caller}: max is missing; give both ends, such as 0 and 10`);
}
