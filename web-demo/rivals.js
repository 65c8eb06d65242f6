// What the swarm is compared with. Both take and give what findPairs does, for circles of one radius.
import Flatbush from 'flatbush';

/** @typedef {{ x: Float32Array, y: Float32Array, radius: number, count: number }} Circles */

const pairs = { count: 0, a: new Int32Array(1 << 21), b: new Int32Array(1 << 21) };

/**
 * @param {Circles} circles
 * @param {number} i
 * @param {number} j
 */
function test({ x, y, radius }, i, j) {
  const dx = x[i] - x[j];
  const dy = y[i] - y[j];
  if (dx * dx + dy * dy >= 4 * radius * radius || pairs.count === pairs.a.length) return;
  pairs.a[pairs.count] = i;
  pairs.b[pairs.count++] = j;
}

/** @param {Circles} circles */
export function flatbushPairs(circles) {
  const { x, y, count } = circles;
  const reach = 2 * circles.radius;
  const index = new Flatbush(count, 16, Float32Array);
  for (let i = 0; i < count; i++) index.add(x[i], y[i]);
  index.finish();
  let i = (pairs.count = 0);
  const visit = (/** @type {number} */ j) => {
    if (j > i) test(circles, i, j);
    return false;
  };
  for (; i < count; i++) index.search(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach, visit);
  return pairs;
}

let starts = new Int32Array(0);
let rows = new Int32Array(0);
let cells = new Int32Array(0);

/**
 * A counting sort into cells one diameter wide, for circles within `width` and `height` of the origin.
 * @param {Circles} circles
 * @param {number} width
 * @param {number} height
 */
export function gridPairs(circles, width, height) {
  const { x, y, count } = circles;
  const scale = 0.5 / circles.radius;
  const columns = Math.ceil(width * scale) + 2;
  const size = columns * (Math.ceil(height * scale) + 3);
  if (starts.length !== size) starts = new Int32Array(size);
  if (rows.length < count) [rows, cells] = [new Int32Array(count), new Int32Array(count)];
  starts.fill(0);
  for (let i = 0; i < count; i++)
    starts[(cells[i] = ((y[i] * scale) | 0) * columns + ((x[i] * scale) | 0))]++;
  for (let cell = 1; cell < size; cell++) starts[cell] += starts[cell - 1];
  for (let i = 0; i < count; i++) rows[--starts[cells[i]]] = i;
  pairs.count = 0;
  for (let p = 0; p < count; p++) {
    const i = rows[p];
    const below = cells[i] + columns;
    for (let q = p + 1, end = starts[cells[i] + 2]; q < end; q++) test(circles, i, rows[q]);
    for (let q = starts[below - 1], end = starts[below + 2]; q < end; q++) test(circles, i, rows[q]);
  }
  return pairs;
}
