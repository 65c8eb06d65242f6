import { memories, wasmBytes } from '../support/wasm-memory.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aabbOverlap, circleOverlap, circleRectOverlap, findPairs, findPairsBetween } from 'gamemath-wasm';
import { moreScenes } from '../../bench/support/more-scenes.js';
import { gridPairs } from '../../bench/support/grid.js';
import { rectangles, scenes } from '../../bench/support/scenes.js';
import { byPair, entries, forSeeds, sortedPairs, throwsRange, throwsType } from '../support/check.js';
import { hardLayouts } from '../support/layouts.js';
import { forRowPairs, randomPlace, randomSet, shapeAt, skippedIn } from '../support/sets.js';

function singleTest(a, b) {
  if (a.type === 'rectangle' && b.type === 'rectangle') {
    if (Math.min(a.width, a.height, b.width, b.height) >= 0) return aabbOverlap(a, b);
    const meets = (p, s, q, t) =>
      Math.min(p, p + s) < Math.max(q, q + t) && Math.min(q, q + t) < Math.max(p, p + s);
    return meets(a.x, a.width, b.x, b.width) && meets(a.y, a.height, b.y, b.height);
  }
  if (a.type === 'rectangle') return singleTest(b, a);
  if (b.type === 'circle') return circleOverlap(a.x, a.y, a.radius, b.x, b.y, b.radius);
  if (a.radius === 0) return singleTest({ type: 'rectangle', x: a.x, y: a.y, width: 0, height: 0 }, b);
  return circleRectOverlap(a.x, a.y, a.radius, b.x, b.y, b.width, b.height);
}

function doubleLoop(a, b) {
  const pairs = [];
  forRowPairs(a, b, (i, j) => singleTest(shapeAt(a, i), shapeAt(b ?? a, j)) && pairs.push([i, j]));
  return pairs.sort(byPair);
}

const two = { x: [0, 5], y: [0, 5], width: 10, height: 10 };
const stillWorks = () => assert.deepEqual(sortedPairs(findPairs(two)), [[0, 1]]);

test('pairs equal a double loop over the single test', () => {
  let list;
  forSeeds(400, (random) => {
    const place = randomPlace(random);
    const [a, b] = [randomSet(random, place), randomSet(random, place)];
    list = findPairs(a, list);
    assert.deepEqual(sortedPairs(list), doubleLoop(a));
    assert.equal(list.skipped, skippedIn(a));
    assert.deepEqual(sortedPairs(findPairsBetween(a, b, list)), doubleLoop(a, b));
  });
});

test('large scenes have the pairs of a JS grid, in a repeatable order', () => {
  const written = new Int32Array(1 << 21);
  for (const scene of Object.values({ ...scenes, ...moreScenes })) {
    const set = rectangles(scene, 5000, 1);
    const expected = Array.from({ length: gridPairs(set, written) }, (_, k) => [
      ...written.subarray(2 * k, 2 * k + 2).sort(),
    ]);
    const first = findPairs(set);
    assert.deepEqual(sortedPairs(first), expected.sort(byPair));
    stillWorks();
    assert.deepEqual(entries(findPairs(set), 'a', 'b'), entries(first, 'a', 'b'));
  }
});

test('layouts that defeat grids and sweeps get their answers', () => {
  for (const [name, layout] of Object.entries(hardLayouts)) {
    const [set, count] = layout(200000);
    assert.equal(findPairs(set).count, count, name);
  }
});

test('empty sets, NaN rows, integer columns and coordinates beyond float32', () => {
  assert.equal(findPairs({ x: [], y: [], radius: 1 }).count, 0);
  assert.equal(findPairsBetween(two, { ...two, count: 0 }).count, 0);
  const withNaN = findPairs({ x: [0, 5, NaN], y: [0, 5, NaN], width: [10, 10, NaN], height: [10, 10, NaN] });
  assert.deepEqual([withNaN.count, withNaN.skipped], [1, 1]);
  assert.equal(
    findPairs({ x: Int16Array.of(-3, 0), y: Uint8Array.of(1, 1), radius: Uint32Array.of(2, 2) }).count,
    1,
  );
  const far = { x: [1e300, 1.5e300, -1e300], y: [0, 0, 0], width: 1e300, height: 1 };
  assert.deepEqual(sortedPairs(findPairs(far)), [[0, 1]]);
});

test('a list is refilled in place, owns its arrays, and memory stays flat', () => {
  const set = rectangles(scenes.uniform, 5000, 1);
  const list = findPairs(set, {});
  const [{ a }, bytes] = [list, wasmBytes()];
  for (let frame = 0; frame < 50; frame++) assert.equal(findPairs(set, list).a, a);
  assert.ok(memories.every(({ buffer }) => buffer !== a.buffer));
  assert.equal(wasmBytes(), bytes);
});

test('bad input names its cause, and changes nothing', () => {
  const list = findPairs(two);
  const before = structuredClone(list);
  const refused = (check, set, message) => check(() => findPairs(set, list), message);
  refused(throwsType, null, /findPairs: set must be an object, but is null/);
  refused(throwsType, { ...two, radius: 1 }, /radius and set.width/);
  refused(throwsType, { x: [0], y: [0] }, /radius, or width and height/);
  refused(throwsType, { ...two, x: 3 }, /set\.x must be a typed array/);
  refused(throwsType, { ...two, y: [0, '5'] }, /set\.y\[1\] must be a number, but is "5"/);
  refused(throwsType, { ...two, y: new BigInt64Array(2) }, /BigInt64Array/);
  refused(throwsRange, { ...two, y: [0] }, /set\.y has 1 rows/);
  refused(throwsRange, { ...two, count: 1.5 }, /set\.count/);
  refused(throwsRange, { ...two, rows: [0, 2] }, /rows\[1\]/);
  refused(throwsRange, { ...two, rows: [1, 1] }, /row 1 twice/);
  refused(throwsRange, { x: [0, 0], y: [0, 0], radius: [1, -1] }, /set\.radius is negative in row 1/);
  refused(throwsRange, { ...two, x: new Uint8Array(4194305) }, /4,194,304/);
  refused(throwsRange, { x: new Float32Array(6000), y: new Float32Array(6000), radius: 1 }, /16,777,216/);
  assert.deepEqual(list, before);
  stillWorks();
});
