// Sets of every kind, in every call, against the single calls in a loop.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { byPair, entries, forSeeds, near, sortedPairs, throwsRange, throwsType } from '../support/check.js';
import { layersMeet, liveRows, randomPlace, valueAt } from '../support/sets.js';
import { KINDS, randomShape } from '../support/shapes.js';
import { randomSetOf, SET_KINDS, shapeOf, shapesOf } from '../support/turned-sets.js';

const column = (n, value) => Float64Array.from({ length: n }, (_, row) => value(row));
const moved = (shape, x, y) => ({ ...shape, x: shape.x + x, y: shape.y + y });
const skippedIn = (set) => liveRows(set).length - shapesOf(set).length;

function canMeet(a, i, b, j) {
  const group = valueAt(a.ignoreGroup ?? 0, i);
  return (
    (a !== b || i !== j) && layersMeet(a, i, b, j) && !(group && group === valueAt(b.ignoreGroup ?? 0, j))
  );
}

/** Each pair of kinds in turn. `slack` is a length that is far above rounding, and within the stated accuracy. */
function forKinds(rounds, property) {
  forSeeds(30 * rounds, (random, seed) => {
    const place = randomPlace(random);
    const a = randomSetOf(SET_KINDS[seed % 5], random, place, random.pick([10, 60, 160]));
    const kind = SET_KINDS[Math.floor(seed / 5) % 6];
    const b = kind ? randomSetOf(kind, random, place, 160) : a;
    property(a, b, { random, place, slack: 1e-9 * place.step + 1e-14 * Math.abs(place.offset) });
  });
}

/** For each usable row of `a`, the rows of `b` that it can meet. */
function* candidates(a, b) {
  const others = shapesOf(b);
  for (const one of shapesOf(a)) yield [one, others.filter((other) => canMeet(a, one.row, b, other.row))];
}

test('pairs and contacts', () => {
  let [checked, ties] = [0, 0];
  forKinds(10, (a, b, { slack }) => {
    const expected = [];
    for (const [one, others] of candidates(a, b)) {
      for (const other of others) {
        const found = (a !== b || one.row < other.row) && gm.contact(one.shape, other.shape);
        if (found) expected.push([one.row, other.row, found]);
      }
    }
    // An overlap no deeper than rounding may go either way, but a touch is never one.
    const pairs = a === b ? gm.findPairs(a) : gm.findPairsBetween(a, b);
    const list = a === b ? gm.findContacts(a) : gm.findContactsBetween(a, b);
    assert.deepEqual(sortedPairs(pairs), sortedPairs(list));
    assert.equal(pairs.skipped, skippedIn(a) + (a === b ? 0 : skippedIn(b)));
    const found = entries(list, 'a', 'b', 'depth', 'normalX', 'normalY').sort(byPair);
    assert.deepEqual(
      found.map(([i, j]) => [i, j]),
      expected.map(([i, j]) => [i, j]),
    );
    found.forEach(([i, j, depth, x, y], k) => {
      const { normal, depth: wanted } = expected[k][2];
      near(depth, wanted, slack);
      near(Math.hypot(x, y), 1);
      assert.ok(
        !gm.intersects(moved(shapeOf(a, i), x * depth, y * depth), shapeOf(b, j)),
        `${i} leaves ${j}`,
      );
      checked++;
      ties += Math.hypot(x - normal.x, y - normal.y) > 1e-6;
    });
  });
  // Another normal is as short a way out, as the checks above show. Only rounding chooses between them.
  assert.ok(checked > 10000 && ties < checked / 25, `${ties} of ${checked}`);
});

test('upright boxes on a lattice get the very pushes of contact, ties included', () => {
  const set = { type: 'box', x: column(50, (k) => k % 5), y: column(50, (k) => k % 4), rotation: 0 };
  Object.assign(set, { width: column(50, (k) => 2 + (k % 3)), height: column(50, (k) => 2 + (k % 3)) });
  for (const [i, j, ...push] of entries(gm.findContacts(set), 'a', 'b', 'depth', 'normalX', 'normalY')) {
    const { depth, normal } = gm.contact(shapeOf(set, i), shapeOf(set, j));
    assert.deepEqual(push, [depth, normal.x, normal.y]);
  }
});

test('findOverlapping', () => {
  forKinds(4, (a, set, { random, place }) => {
    const shapes = shapesOf(a)
      .map(({ shape }) => shape)
      .slice(0, 3);
    const at = place.offset + (place.step * place.side) / 2;
    shapes.push(
      gm.circle(at, at, 4 * place.step),
      randomShape(random, random.pick(KINDS), { size: 5 * place.step, centre: { x: at, y: at } }),
    );
    for (const shape of shapes) {
      const expected = shapesOf(set).filter((one) => gm.intersects(one.shape, shape));
      const list = gm.findOverlapping(set, shape);
      assert.deepEqual(
        entries(list, 'index').flat(),
        expected.sort((p, q) => p.entry - q.entry).map(({ row }) => row),
      );
      assert.equal(list.skipped, skippedIn(set));
    }
  });
});

test('findNearest and findKNearest', () => {
  forKinds(5, (a, b, { random, place, slack }) => {
    const reach = random.pick([Infinity, 2.345 * place.step]);
    const list = gm.findNearest(a, b, reach);
    const gapOf = ({ x, y }, shape) => gm.distance(gm.circle(x, y, 0), shape);
    for (const [one, others] of candidates(a, b)) {
      const gaps = new Map(others.map(({ row, shape }) => [row, gapOf(one.shape, shape)]));
      const least = Math.min(...[...gaps.values()].filter((gap) => gap <= reach));
      near(list.distance[one.entry], least, slack);
      near(gaps.get(list.index[one.entry]) ?? Infinity, least, slack);
      if (least === 0) assert.equal(list.index[one.entry], others.find(({ row }) => gaps.get(row) === 0).row);
    }
    const point = { x: place.offset + place.step, y: place.offset };
    const gaps = shapesOf(b).map(({ shape }) => gapOf(point, shape));
    const expected = gaps
      .filter((gap) => gap <= reach)
      .sort((p, q) => p - q)
      .slice(0, 5);
    const some = gm.findKNearest(point, b, 5, reach);
    assert.deepEqual([some.count, some.skipped], [expected.length, skippedIn(b)]);
    expected.forEach((gap, k) =>
      near([some.distance[k], gapOf(point, shapeOf(b, some.index[k]))], [gap, gap], slack),
    );
  });
});

/** Checks the first hit of a row, and counts in `tally` the normals that differ, as they may at a corner. */
function checkFirst(list, entry, hits, slack, tally) {
  const first = Math.min(...[...hits.values()].map((hit) => hit?.t ?? Infinity));
  const hit = hits.get(list.index[entry]);
  near([list.t[entry], hit?.t ?? Infinity], [first, first], slack);
  if (!hit) return;
  tally.hits++;
  tally.ties += Math.hypot(list.normalX[entry] - hit.normal.x, list.normalY[entry] - hit.normal.y) > 1e-5;
}

const movesOf = (set, random, { step }) =>
  Array.from(
    set.x,
    () => step * random.pick([0, random.below(9) - 4, random.between(-9, 9), random.between(-60, 60)]),
  );

test('sweepMany and sweepAll', () => {
  const tally = { hits: 0, ties: 0 };
  forKinds(6, (a, b, { random, place, slack }) => {
    Object.assign(a, { vx: movesOf(a, random, place), vy: movesOf(a, random, place) });
    const first = gm.sweepMany(a, 1, b);
    const all = entries(gm.sweepAll(a, 1, b), 'a', 'b', 't');
    assert.equal(first.skipped, skippedIn(a) + (a === b ? 0 : skippedIn(b)));
    const share = 1e-6 + (100 * slack) / place.step;
    for (const [{ row, entry, shape }, others] of candidates(a, b)) {
      const delta = { x: a.vx[row], y: a.vy[row] };
      const hits = new Map(others.map((other) => [other.row, gm.sweep(shape, delta, other.shape)]));
      checkFirst(first, entry, hits, share, tally);
      const own = all.filter(([mover]) => mover === row).sort(byPair);
      assert.deepEqual(
        own.map(([, target]) => target),
        [...hits.keys()].filter((target) => hits.get(target)),
        `row ${row}`,
      );
      for (const [, target, t] of own) {
        near(t, hits.get(target).t, share);
        if (t > 0) assert.ok(!gm.intersects(moved(shape, delta.x * t, delta.y * t), shapeOf(b, target)));
      }
    }
  });
  assert.ok(tally.hits > 1000 && tally.ties < tally.hits / 25, JSON.stringify(tally));
});

test('raycastMany', () => {
  const tally = { hits: 0, ties: 0 };
  forKinds(5, (a, b, { random, place, slack }) => {
    const ends = (starts) => movesOf(a, random, place).map((move, row) => starts[row] + move);
    const rays = Object.assign(a, { x1: a.x, y1: a.y, x2: ends(a.x), y2: ends(a.y) });
    const list = gm.raycastMany(rays, b);
    for (const [{ row, entry, shape }, others] of candidates(a, b)) {
      const to = { x: rays.x2[row], y: rays.y2[row] };
      const hits = new Map(others.map((other) => [other.row, gm.raycast(shape, to, other.shape)]));
      checkFirst(list, entry, hits, 1e-6 + (100 * slack) / place.step, tally);
    }
  });
  assert.ok(tally.hits > 1000 && tally.ties < tally.hits / 25, JSON.stringify(tally));
});

test('world.sweepMany is world.sweep for each row', () => {
  forKinds(2, (movers, walls, { random, place }) => {
    const world = new gm.World();
    for (const { shape } of shapesOf(walls))
      world.add(shape, { static: random.below(2) === 0, layer: random.pick([1, 2]) });
    Object.assign(movers, { vx: movesOf(movers, random, place), vy: movesOf(movers, random, place) });
    const mask = random.pick([-1, 2]);
    const list = world.sweepMany(movers, 0.5, mask);
    assert.deepEqual([list.count, list.skipped], [liveRows(movers).length, skippedIn(movers)]);
    const found = entries(list, 'index', 't', 'normalX', 'normalY');
    for (const { row, entry, shape } of shapesOf(movers)) {
      const delta = { x: movers.vx[row] / 2, y: movers.vy[row] / 2 };
      const hit = world.sweep(shape, delta, mask & valueAt(movers.mask ?? -1, row));
      assert.deepEqual(
        found[entry],
        hit ? [hit.id, hit.t, hit.normal.x, hit.normal.y] : [-1, Infinity, 0, 0],
      );
    }
    world.dispose();
  });
  const world = new gm.World();
  const wall = world.add(gm.rect(10, -5, 1, 10), { static: true, mask: 2 });
  const shots = { x: [0, 0], y: [0, 0], vx: 20, vy: 0 };
  assert.deepEqual([...world.sweepMany({ ...shots, layer: [1, 2] }, 1).index], [-1, wall]);
  assert.deepEqual([...world.sweepMany(shots, 1).t], [0.5, 0.5]);
  throwsType(() => world.sweepMany(shots, 1, world.sweepMany(shots, 1)), /earlier result/);
});

test('small rows among long beams that cross', () => {
  let hits = 0;
  forSeeds(12, (random, seed) => {
    const [count, offset] = [random.pick([3, 30, 90]), random.pick([0, 1e7])];
    const place = () => offset + random.between(0, 1000);
    const any = (n, low, high) => column(n, () => random.between(low, high));
    const beams = {
      x: column(count, (row) => (row === 1 ? NaN : place())),
      y: column(count, place),
      layer: column(count, () => random.pick([1, 1, 2])),
      ignoreGroup: column(count, () => random.below(3)),
      ...[
        { type: 'segment', dx: any(count, -900, 900), dy: any(count, -900, 900) },
        { type: 'capsule', dx: any(count, -900, 900), dy: any(count, -900, 900), radius: any(count, 0, 6) },
        {
          type: 'box',
          width: any(count, 0, 9),
          height: any(count, 0, 2000),
          rotation: any(count, 0, 7),
          radius: 2,
        },
      ][seed % 3],
    };
    const dots = {
      type: 'circle',
      x: column(700, place),
      y: column(700, place),
      vx: any(700, -20, 20),
      vy: any(700, -20, 20),
    };
    Object.assign(dots, { radius: any(700, 0, 5), mask: random.pick([1, 3]), ignoreGroup: random.below(2) });

    const [first, nearest] = [gm.sweepMany(dots, 1, beams), gm.findNearest(dots, beams, Infinity)];
    const [overlaps, crossings] = [[], []];
    for (const [{ row, shape }, others] of candidates(dots, beams)) {
      const sweeps = others.map((other) =>
        gm.sweep(shape, { x: dots.vx[row], y: dots.vy[row] }, other.shape),
      );
      near(first.t[row], Math.min(...sweeps.map((hit) => hit?.t ?? Infinity)), 1e-6);
      const gaps = others.map((other) => gm.distance({ ...shape, radius: 0 }, other.shape));
      near(nearest.distance[row], Math.min(...gaps), 1e-6);
      others.forEach((other, k) => {
        if (sweeps[k]) crossings.push([row, other.row]);
        if (gm.intersects(shape, other.shape)) overlaps.push([row, other.row]);
      });
    }
    const pairs = gm.findPairsBetween(dots, beams);
    assert.deepEqual([sortedPairs(pairs), pairs.skipped, first.skipped], [overlaps, 1, 1]);
    assert.deepEqual(sortedPairs(gm.sweepAll(dots, 1, beams)), crossings);
    hits += crossings.length;
  });
  assert.ok(hits > 1000);
});

test('long beams at an angle, and piles, among 100,000 rows', () => {
  const n = 100000;
  // Beam k lies on the line y = x + 3k, and dot k is on it for even k, and beside it for odd.
  const along = (k) => ((k * 7919) % 1000) * 10;
  const x = column(n, along);
  const beams = { type: 'capsule', x, y: column(n, (k) => x[k] + 3 * k), dx: 1e5, dy: 1e5, radius: 0.25 };
  const dots = {
    x: column(n, (k) => x[k] + 5e4),
    y: column(n, (k) => x[k] + 5e4 + 3 * k + (k % 2) * 1.5),
    radius: 0.25,
  };
  assert.equal(gm.findPairs({ ...beams, count: n / 5 }).count, 0);
  const hits = gm.findPairsBetween({ ...beams, count: n / 5 }, dots);
  assert.deepEqual(
    sortedPairs(hits),
    Array.from({ length: n / 10 }, (_, k) => [2 * k, 2 * k]),
  );
  const nearest = gm.findNearest({ ...dots, count: 5000 }, beams, Infinity);
  for (let k = 0; k < 5000; k++) near(nearest.distance[k], k % 2 ? 1.5 * Math.SQRT1_2 - 0.25 : 0, 1e-6);

  const spot = { x: new Float32Array(n), y: new Float32Array(n), vx: 0, vy: 0 };
  for (const pile of [
    { ...spot, type: 'box', width: 0, height: 0, rotation: column(n, (k) => k) },
    { ...spot, type: 'segment', dx: 3, dy: 4 },
    { ...spot, type: 'box', width: 5, height: 5, rotation: 1, ignoreGroup: 3 },
    { ...spot, radius: 5, ignoreGroup: new Int32Array(n).fill(3) },
  ]) {
    assert.equal(gm.findPairs(pile).count, 0);
    assert.equal(gm.sweepAll(pile, 1, pile).count, 0);
  }
});

test('two armies find their nearest enemies, by layers or by groups', () => {
  forSeeds(12, (random) => {
    const n = 1500;
    const teams = random.pick([2, 2, 3, 40]);
    const team = Int32Array.from({ length: n }, (_, k) => 1 + (k % teams));
    const [offset, gap] = [random.pick([0, 1e7]), random.pick([-300, 0, 100, 5000])];
    const x = column(n, (k) => offset + (team[k] % 3) * (400 + gap) + random.between(0, 400));
    const y = column(n, (k) => (team[k] % 2) * gap * 0.5 + random.between(0, 400));
    const byLayers = teams < 32 && random.below(2);
    const filter = byLayers
      ? { layer: team.map((t) => 1 << t), mask: team.map((t) => ~(1 << t)) }
      : { ignoreGroup: team };
    const set = { x, y, radius: 3, ...filter };
    const reach = random.pick([150, 400, Infinity]);
    const list = gm.findNearest(set, set, reach);
    for (let i = 0; i < n; i++) {
      let best = [-1, Infinity];
      for (let j = 0; j < n; j++) {
        const distance = Math.max(0, Math.sqrt((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2) - 3);
        if (team[i] !== team[j] && distance <= reach && distance < best[1]) best = [j, distance];
      }
      assert.deepEqual([list.index[i], list.distance[i]], best);
    }
  });
});

test('bad sets name their cause, and crowds stay upright and take no notice of groups', () => {
  const at = () => ({ x: [0, 6], y: [0, 0], vx: [0, 0], vy: [0, 0] });
  const boxes = { ...at(), type: 'box', width: 8, height: 2, rotation: 0 };
  const rectangles = { ...at(), width: 8, height: 2 };
  for (const rotation of [1, [0, 0], NaN])
    throwsType(() => gm.findPairs({ ...rectangles, rotation }), /set\.rotation .* type: 'box'/);
  assert.equal(gm.findPairs({ ...rectangles, rotation: 0 }).count, 1);
  assert.equal(gm.findPairs({ ...at(), radius: 4, rotation: [1, 2] }).count, 1);
  throwsType(() => gm.findPairs({ ...boxes, rotation: undefined }), /set\.rotation must be/);
  throwsType(() => gm.findPairs({ ...at(), type: 'capsule', dx: 1, dy: 1 }), /set\.radius must be/);
  throwsType(() => gm.findPairs({ ...at(), type: 'segment', dx: 1 }), /set\.dy must be/);
  throwsType(() => gm.findPairs({ ...boxes, type: 'polygon' }), /World/);
  throwsRange(() => gm.findPairs({ ...boxes, ignoreGroup: [1] }), /set\.ignoreGroup has 1 rows/);
  const negative = { ...boxes, radius: [1, -1] };
  throwsRange(() => gm.findPairsBetween(boxes, negative), /setB\.radius is negative in row 1/);
  throwsRange(() => gm.sweepMany(negative, 1, boxes), /movers\.radius is negative in row 1/);
  throwsRange(() => new gm.World().sweepMany(negative, 1), /movers\.radius is negative in row 1/);
  assert.equal(gm.findPairs({ ...boxes, ignoreGroup: [NaN, 1] }).skipped, 1);

  const world = new gm.World();
  for (const call of [gm.separate, (set) => gm.avoid(set, 1), (set) => world.slideMany(set, 1)])
    throwsType(() => call(boxes), /type is 'box', but a crowd holds only circles/);
  const team = { ...at(), radius: 5, ignoreGroup: 1 };
  gm.separate(team);
  assert.deepEqual(team.x, [-2, 8]);
});
