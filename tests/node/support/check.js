import assert from 'node:assert/strict';
import { seeded } from '../../bench/support/scenes.js';

/** Numbers within `tolerance`; objects field by field, for the fields that `expected` has. */
export function near(actual, expected, tolerance = 1e-9, label = 'value') {
  if (typeof expected === 'number') {
    if (!(Math.abs(actual - expected) <= tolerance) && actual !== expected)
      assert.fail(`${label} is ${actual}, not ${expected}`);
  } else if (typeof expected === 'object' && expected !== null) {
    assert.ok(actual, `${label} is ${actual}`);
    for (const key of Object.keys(expected)) near(actual[key], expected[key], tolerance, `${label}.${key}`);
  } else {
    assert.equal(actual, expected, `${label} is ${actual}, not ${expected}`);
  }
}

export const throwsRange = (action, message) => assert.throws(action, { name: 'RangeError', message });
export const throwsType = (action, message) => assert.throws(action, { name: 'TypeError', message });

function dice(seed) {
  const next = seeded(seed + 1);
  const between = (min, max) => min + (max - min) * next();
  const below = (limit) => Math.floor(limit * next());
  return {
    next,
    between,
    below,
    pick: (items) => items[below(items.length)],
    point: (reach) => ({ x: between(-reach, reach), y: between(-reach, reach) }),
  };
}

/**
 * Runs a property once for each seed, and names the seed that fails. SEEDS=100 runs 100 times as many.
 * `rareSeeds` reach cases that the first seeds do not.
 */
export function forSeeds(count, property, rareSeeds = []) {
  for (const seed of [...Array(count * Number(process.env.SEEDS ?? 1)).keys(), ...rareSeeds]) {
    try {
      property(dice(seed), seed);
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      error.stack = `seed ${seed}: ${error.stack}`;
      throw error;
    }
  }
}

export const entries = (list, ...fields) =>
  Array.from({ length: list.count }, (_, k) => fields.map((field) => list[field][k]));

export const byPair = (p, q) => p[0] - q[0] || p[1] - q[1];
export const sortedPairs = (list) => entries(list, 'a', 'b').sort(byPair);
