import assert from 'node:assert/strict';
import boxIntersect from 'box-intersect';
import Flatbush from 'flatbush';
import { findPairs } from 'gamemath-wasm';
import { gridPairs } from './support/grid.js';
import { geometricMean, race, report } from './support/measure.js';
import { moreScenes } from './support/more-scenes.js';
import { rectangles, scenes } from './support/scenes.js';

const { SMOKE } = process.env;
const FRAMES = 8;
const CELL_SIZES = [12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
const written = new Int32Array(1 << 23);
let list;

const ours = (set) => (list = findPairs(set, list)).count;

/** The libraries count touching, so their candidates go through the strict test. */
function keep({ x, y, width, height }, i, j, count) {
  if (!(
    x[i] < x[j] + width[j] &&
    x[j] < x[i] + width[i] &&
    y[i] < y[j] + height[j] &&
    y[j] < y[i] + height[i]
  )) {
    return count;
  }
  written[2 * count] = i;
  written[2 * count + 1] = j;
  return count + 1;
}

function flatbush(set) {
  const { x, y, width, height } = set;
  const index = new Flatbush(x.length, 16, Float32Array);
  for (let i = 0; i < x.length; i++) index.add(x[i], y[i], x[i] + width[i], y[i] + height[i]);
  index.finish();
  let count = 0;
  let i = 0;
  const visit = (j) => {
    if (j > i) count = keep(set, i, j, count);
    return false;
  };
  for (; i < x.length; i++) index.search(x[i], y[i], x[i] + width[i], y[i] + height[i], visit);
  return count;
}

function boxIntersector(rows) {
  const boxes = Array.from({ length: rows }, () => [0.5, 0.5, 0.5, 0.5]);
  return (set) => {
    const { x, y, width, height } = set;
    for (let i = 0; i < rows; i++) {
      const box = boxes[i];
      box[0] = x[i];
      box[1] = y[i];
      box[2] = x[i] + width[i];
      box[3] = y[i] + height[i];
    }
    let count = 0;
    boxIntersect(boxes, (i, j) => void (count = keep(set, i, j, count)));
    return count;
  };
}

function doubleLoop(set) {
  let count = 0;
  for (let i = 0; i < set.x.length; i++) for (let j = 0; j < i; j++) count = keep(set, i, j, count);
  return count;
}

const framesOf = (scene, rows) =>
  Array.from({ length: FRAMES }, (_, seed) => rectangles(scene, rows, seed + 1));

/** The pairs as one sorted number each. */
const keysOf = (count, a, b) =>
  Float64Array.from(
    { length: count },
    (_, k) => Math.min(a(k), b(k)) * 2 ** 22 + Math.max(a(k), b(k)),
  ).sort();

/** The grid with the cell size at which it is fastest on these frames. */
function tunedGrid(frames) {
  const timeOf = (size) => {
    const start = performance.now();
    for (const set of frames) gridPairs(set, written, size);
    return performance.now() - start;
  };
  const rounds = SMOKE ? 0 : Math.ceil(2 + 20000 / frames[0].x.length);
  const times = CELL_SIZES.map(() => Infinity);
  for (let round = 0; round < rounds; round++)
    CELL_SIZES.forEach((size, k) => (times[k] = Math.min(times[k], timeOf(size))));
  const size = CELL_SIZES[times.indexOf(Math.min(...times))];
  return { size, find: (set) => gridPairs(set, written, size) };
}

function compare(frames, peers) {
  const expected = keysOf(
    ours(frames[0]),
    (k) => list.a[k],
    (k) => list.b[k],
  );
  for (const find of Object.values(peers))
    assert.deepEqual(
      keysOf(
        find(frames[0]),
        (k) => written[2 * k],
        (k) => written[2 * k + 1],
      ),
      expected,
    );
  const finders = { ours, ...peers };
  const timed = Object.entries(finders).map(([name, find]) => [
    name,
    (frame) => find(frames[frame % FRAMES]),
  ]);
  return race(Object.fromEntries(timed));
}

function circlesAgainstSquares(frames) {
  const squares = frames.map(({ x, y, width, height }) => {
    const size = width.map((value, row) => Math.min(value, height[row]));
    return { x, y, width: size, height: size };
  });
  const circles = squares.map(({ x, y, width }) => {
    const centred = (column) => column.map((value, row) => value + width[row] / 2);
    return { x: centred(x), y: centred(y), radius: width.map((value) => value / 2) };
  });
  const times = race({
    circles: (frame) => ours(circles[frame % FRAMES]),
    squares: (frame) => ours(squares[frame % FRAMES]),
  });
  return times.circles / times.squares;
}

const detail = [];
const sizes = [];
for (const rows of SMOKE ? [100, 10000] : [100, 1000, 10000, 100000]) {
  const results = Object.entries({ ...scenes, ...moreScenes }).map(([name, scene]) => {
    const frames = framesOf(scene, rows);
    const { size, find: grid } = tunedGrid(frames.slice(0, 2));
    const times = compare(frames, { flatbush, boxIntersect: boxIntersector(rows), grid });
    const library = Math.min(times.flatbush, times.boxIntersect) / times.ours;
    if (rows === 10000) {
      detail.push({
        Scene: name,
        Pairs: String(ours(frames[0])),
        'findPairs, ms': times.ours,
        'Flatbush, ms': times.flatbush,
        'box-intersect, ms': times.boxIntersect,
        'JS grid, ms': times.grid,
        'Its best cell, px': size,
        'Faster library ÷ findPairs': library,
        'Grid ÷ findPairs': times.grid / times.ours,
        'Circles ÷ squares': circlesAgainstSquares(frames),
      });
    }
    return { time: times.ours, library, grid: Math.min(8, times.grid / times.ours) };
  });
  const mean = (field) => geometricMean(results.map((result) => result[field]));
  sizes.push({
    Rows: rows,
    'findPairs, ms': mean('time'),
    'Time ÷ that of a tenth the rows': sizes.length > 0 ? mean('time') / sizes.at(-1)['findPairs, ms'] : '',
    'Faster library ÷ findPairs': mean('library'),
    'Worst scene': Math.min(...results.map((result) => result.library)),
    'Grid ÷ findPairs, capped at 8': mean('grid'),
  });
}
report('pairs-scenes', detail);
report('pairs-sizes', sizes);

report(
  'pairs-small',
  [8, 16, 24, 32, 48, 64].map((rows) => {
    const times = compare(framesOf(scenes.uniform, rows), { doubleLoop });
    return { Rows: rows, 'findPairs, µs': 1000 * times.ours, 'Double loop, µs': 1000 * times.doubleLoop };
  }),
);
