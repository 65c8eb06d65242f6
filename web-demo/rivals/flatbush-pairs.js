import Flatbush from 'flatbush';
import { found, testPair } from './grid-pairs.js';

/** @param {import('./grid-pairs.js').Circles} circles */
export function flatbushPairs(circles) {
  const { x, y, count } = circles;
  const reach = 2 * circles.radius;
  const index = new Flatbush(count, 16, Float32Array);
  for (let i = 0; i < count; i++) index.add(x[i], y[i]);
  index.finish();
  let i = (found.count = 0);
  const visit = (/** @type {number} */ j) => {
    if (j > i) testPair(circles, i, j);
    return false;
  };
  for (; i < count; i++) index.search(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach, visit);
  return found;
}
