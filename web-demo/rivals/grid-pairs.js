// What findPairs is compared with: hand-written JS, for circles of one radius.

/** @typedef {{ x: Float32Array, y: Float32Array, radius: number, count: number }} Circles */

export const found = { count: 0, a: new Int32Array(1 << 21), b: new Int32Array(1 << 21) };

/**
 * @param {Circles} circles
 * @param {number} i
 * @param {number} j
 */
export function testPair({ x, y, radius }, i, j) {
  const dx = x[i] - x[j];
  const dy = y[i] - y[j];
  if (dx * dx + dy * dy >= 4 * radius * radius || found.count === found.a.length) return;
  found.a[found.count] = i;
  found.b[found.count++] = j;
}

let starts = new Int32Array(0);
let rows = new Int32Array(0);
let cells = new Int32Array(0);

/**
 * A counting sort into cells one diameter wide, for circles within `width` and `height` of the origin.
 * @param {Circles} circles
 * @param {number} width
 * @param {number} height
 * @returns {{ count: number, a: Int32Array, b: Int32Array }}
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
  found.count = 0;
  for (let p = 0; p < count; p++) {
    const i = rows[p];
    const below = cells[i] + columns;
    for (let q = p + 1, end = starts[cells[i] + 2]; q < end; q++) testPair(circles, i, rows[q]);
    for (let q = starts[below - 1], end = starts[below + 2]; q < end; q++) testPair(circles, i, rows[q]);
  }
  return found;
}
