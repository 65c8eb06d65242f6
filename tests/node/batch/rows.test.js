// Long lists of live rows, which the core checks, packs and unpacks, against the same rows packed by hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { byPair, entries, forSeeds, sortedPairs, throwsRange, throwsType } from '../support/check.js';

const NAMES = ['x', 'y', 'vx', 'vy', 'radius'];

/** An ECS whose dead rows hold what would be an error, or skipped, in a live one. */
function randomWorld(random) {
  const length = 100 + random.below(2000);
  const share = random.pick([0.04, 0.3, 0.9, 1]);
  const rows = Array.from({ length }, (_, row) => row).filter(() => random.next() < share);
  if (random.below(2)) {
    for (let k = rows.length - 1; k > 0; k--) {
      const other = random.below(k + 1);
      [rows[k], rows[other]] = [rows[other], rows[k]];
    }
  }
  const usual = random.pick([Float32Array, Float64Array]);
  const set = { rows: random.pick([Array, Uint16Array, Int32Array, Uint32Array, Float64Array]).from(rows) };
  if (random.below(4) === 0) rows.length = set.count = random.below(rows.length + 1);
  const packed = {};
  for (const name of NAMES) {
    const kind = random.below(10) ? usual : random.pick([Array, Float32Array]);
    set[name] = kind.from({ length }, () => random.pick([NaN, -1, 50]));
    for (const row of rows) set[name][row] = random.between(0, name === 'radius' ? 4 : 100);
    packed[name] = kind.from(rows, (row) => set[name][row]);
  }
  return { set, packed, rows };
}

test('queries over listed rows equal those over the rows packed', () => {
  forSeeds(60, (random) => {
    const { set, packed, rows } = randomWorld(random);
    const point = { x: random.between(0, 100), y: random.between(0, 100) };
    const same = (query, ...fields) => {
      const [found, expected] = [query(set), query(packed)];
      const numbered = entries(expected, 'index', ...fields).map(([k, ...rest]) => [rows[k] ?? -1, ...rest]);
      assert.deepEqual(entries(found, 'index', ...fields), numbered);
      assert.equal(found.skipped, 0);
    };
    same((rows) => gm.findOverlapping(rows, gm.circle(point.x, point.y, 30)));
    // Outside all rows there are no ties, which the two numberings would break differently.
    same((rows) => gm.findKNearest({ x: -9, y: point.y }, rows, 5, Infinity), 'distance');
    same((rows) => gm.findNearest({ x: [-9, 120], y: [point.y, point.x] }, rows, Infinity), 'distance');
    same((rows) => gm.sweepMany({ x: [-9], y: [point.y], vx: 90, vy: 1, radius: 1 }, 1, rows), 't');
    const pairs = sortedPairs(gm.findPairs(packed)).map((pair) =>
      pair.map((k) => rows[k]).sort((a, b) => a - b),
    );
    assert.deepEqual(sortedPairs(gm.findPairs(set)), pairs.sort(byPair));
  });
});

test('kernels write the listed rows, and no others', () => {
  forSeeds(60, (random) => {
    const { set, packed, rows } = randomWorld(random);
    const expected = Object.fromEntries(NAMES.map((name) => [name, set[name].slice()]));
    const ay = random.pick([undefined, 9]);
    for (const columns of [set, packed]) {
      gm.batch.integrate({ ...columns, ay }, 0.1);
      gm.batch.scale(columns, 0.3, { x: columns.vx, y: columns.radius });
    }
    for (const name of NAMES) {
      rows.forEach((row, k) => (expected[name][row] = packed[name][k]));
      assert.deepEqual(set[name], expected[name], name);
    }
  });
});

test("columns that are views of the same numbers keep each other's rows", () => {
  for (const buffer of [new ArrayBuffer(1600), new SharedArrayBuffer(1600)]) {
    const interleaved = new Float32Array(buffer);
    const rows = Int32Array.from({ length: 200 }, (_, k) => 2 * k);
    const set = { x: interleaved, y: interleaved.subarray(1), vx: 1, vy: 2, rows };
    gm.batch.integrate(set, 1);
    gm.batch.scale(set, 3, set);
    assert.ok(interleaved.every((value, at) => value === (at % 2 ? 6 : 3)));
  }
});

test('a bad row in a long list is named, changes nothing, and leaves no trace', () => {
  const column = () => new Float32Array(300);
  const rows = Int32Array.from({ length: 200 }, (_, k) => k);
  const set = { x: column(), y: column(), vx: 1, vy: 1, radius: 0, rows };
  const area = gm.circle(0, 0, 1);
  const calls = [
    (bad) => gm.batch.integrate(bad, 1),
    (bad) => gm.findOverlapping(bad, area),
    (bad) => gm.findPairsBetween(bad, bad),
  ];
  for (const call of calls) {
    for (const [row, message] of [
      [300, /rows\[150\] must be a row number below 300/],
      [-1, /rows\[150\]/],
      [7, /row 7 twice/],
    ]) {
      assert.equal(gm.findOverlapping(set, area).count, 200);
      rows[150] = row;
      throwsRange(() => call(set), message);
      assert.equal(gm.findPairs({ x: [0, 0], y: [0, 0], radius: 1 }).count, 1);
      rows[150] = 150;
    }
    throwsRange(() => call({ ...set, y: new Float32Array(199) }), /y has 199 rows, but 200 are needed/);
    throwsRange(() => call({ ...set, rows: Array.from(rows).with(9, 9.5) }), /rows\[9\]/);
    throwsType(() => call({ ...set, rows: Array.from(rows).with(9, '9') }), /rows\[9\]/);
  }
  assert.deepEqual(set.x, column());
  assert.equal(gm.findOverlapping({ ...set, y: new Float32Array(200) }, area).count, 200);
});
