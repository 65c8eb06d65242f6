import { findPairs } from 'gamemath-wasm';

const COUNT = 10000;
const FRAMES = 300;
const SIDE = 2000;

const column = (/** @type {number} */ min, /** @type {number} */ max) =>
  Float32Array.from({ length: COUNT }, () => min + (max - min) * Math.random());

const circles = { x: column(0, SIDE), y: column(0, SIDE), radius: column(4, 8) };
const vx = column(-2, 2);
const vy = column(-2, 2);

let pairs = findPairs(circles);
let milliseconds = 0;
for (let frame = 1; frame <= FRAMES; frame++) {
  for (let row = 0; row < COUNT; row++) {
    circles.x[row] = (circles.x[row] + vx[row] + SIDE) % SIDE;
    circles.y[row] = (circles.y[row] + vy[row] + SIDE) % SIDE;
  }
  const start = performance.now();
  pairs = findPairs(circles, pairs);
  milliseconds += performance.now() - start;
  if (frame % 60 === 0) console.log(`frame ${frame}: ${pairs.count} overlapping pairs`);
}
console.log(`${COUNT} circles: ${(milliseconds / FRAMES).toFixed(3)} ms a frame`);
