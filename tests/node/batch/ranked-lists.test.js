// sweepAll and findKNearest against the single calls in a loop, bit for bit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, throwsRange, throwsType } from '../support/check.js';
import {
  layersMeet,
  randomPlace,
  randomSet,
  shapeAt,
  skippedIn,
  usableRows,
  valueAt,
} from '../support/sets.js';

test('sweepAll lists every hit by mover, t and target', () => {
  let list;
  let hits = 0;
  forSeeds(100, (random) => {
    const place = randomPlace(random);
    const movers = randomSet(random, place, random.pick([8, 60]));
    const speeds = () =>
      Array.from(movers.x, () => (random.below(100) ? place.step * random.between(-9, 9) : NaN));
    Object.assign(movers, { vx: speeds(), vy: random.pick([0, speeds()]) });
    const targets = random.below(4) ? randomSet(random, place, 150) : movers;
    const others = usableRows(targets);
    const expected = [];
    for (const a of usableRows(movers)) {
      const delta = { x: movers.vx[a] * 0.5, y: valueAt(movers.vy, a) * 0.5 };
      // A row with no velocity of its own can still be hit.
      for (const b of movers === targets ? usableRows({ ...movers, vx: 0, vy: 0 }) : others) {
        if ((movers === targets && a === b) || !layersMeet(movers, a, targets, b)) continue;
        const hit = gm.sweep(shapeAt(movers, a), delta, shapeAt(targets, b));
        if (hit) expected.push([a, hit.t, b, hit.normal.x, hit.normal.y]);
      }
    }
    expected.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
    list = gm.sweepAll(movers, 0.5, targets, list);
    assert.deepEqual(entries(list, 'a', 't', 'b', 'normalX', 'normalY'), expected);
    assert.equal(list.skipped, skippedIn(movers) + (movers === targets ? 0 : skippedIn(targets)));
    hits += list.count;
  });
  assert.ok(hits > 1000);
});

test('findKNearest lists rows by distance, then row', () => {
  let list;
  forSeeds(150, (random) => {
    const place = randomPlace(random);
    const set = randomSet(random, place, 300);
    const coordinate = () => place.offset + place.step * random.below(place.side);
    const point = { x: coordinate(), y: coordinate() };
    const k = random.pick([0, 1, 5, 40, Infinity]);
    const maxDistance = random.pick([0, 3 * place.step, Infinity]);
    const mask = random.pick([undefined, 3]);
    const expected = usableRows(set)
      .filter((row) => valueAt(set.layer ?? 1, row) & (mask ?? -1))
      .map((row) => [gm.distance(gm.circle(point.x, point.y, 0), shapeAt(set, row)), row])
      .filter(([distance]) => distance <= maxDistance)
      .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
    list = gm.findKNearest(point, set, k, maxDistance, mask, list);
    assert.deepEqual(entries(list, 'distance', 'index'), expected.slice(0, k));
    assert.equal(list.skipped, skippedIn(set));
  });
});

test('a parked pile of points hits nothing, and is hit', () => {
  const [x, y, radius, vx] = Array.from({ length: 4 }, () => new Float32Array(3000));
  [x[5], radius[5], vx[5]] = [-10, 2, 16];
  const pool = { x, y, radius, vx, vy: 0 };
  const all = gm.sweepAll(pool, 1, pool);
  assert.equal(all.count, 2999);
  assert.ok(entries(all, 'a', 't').every(([a, t]) => a === 5 && t === 0.5));
  const first = entries(gm.sweepMany(pool, 1, pool), 'index');
  assert.ok(first.every(([index], row) => index === (row === 5 ? 0 : -1)));
});

test('bad input names its cause', () => {
  const set = { x: [0, 1], y: [0, 0], radius: 1 };
  const point = { x: 0, y: 0 };
  throwsRange(() => gm.findKNearest(point, set, 1.5, 9), /findKNearest: k must be a whole number/);
  throwsRange(() => gm.findKNearest(point, set, -1, 9), /k must be/);
  throwsType(() => gm.findKNearest(point, set, 1), /maxDistance/);
  throwsRange(() => gm.findKNearest({ x: NaN, y: 0 }, set, 1, 9), /point\.x/);
  throwsRange(
    () => gm.findKNearest(point, { ...set, radius: [1, -1] }, 1, 9),
    /set\.radius is negative in row 1/,
  );
  throwsType(() => gm.findKNearest(point, set, 1, 9, null, set), /out is one of the inputs/);
  throwsType(() => gm.sweepAll(set, 1, set), /sweepAll: movers\.vx/);
  throwsRange(() => gm.sweepAll({ ...set, vx: 0, vy: 0 }, NaN, set), /dt/);
  throwsRange(
    () => gm.sweepAll({ x: [], y: [], vx: 0, vy: 0 }, 1, { ...set, radius: [-1, 1] }),
    /targets\.radius/,
  );
});

test('a set of polygons is sent to World, and any other type is ignored', () => {
  const set = { x: [0, 1], y: [0, 0], radius: 1 };
  for (const type of ['ellipse', 'polygon']) {
    throwsType(() => gm.findPairs({ ...set, type }), new RegExp(`set\\.type is '${type}'.*World`));
    throwsType(() => gm.sweepAll({ ...set, vx: 0, vy: 0 }, 1, { ...set, type }), /targets\.type.*World/);
  }
  for (const type of ['circle', 'enemy', 3, new Uint8Array(2)])
    assert.equal(gm.findPairs({ ...set, type }).count, 1);
});
