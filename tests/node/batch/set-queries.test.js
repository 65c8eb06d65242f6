// Batch answers against the single calls in a loop, bit for bit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { byPair, entries, forSeeds, throwsRange, throwsType } from '../support/check.js';
import { hardLayouts } from '../support/layouts.js';
import { dotAt } from '../support/oracle.js';
import {
  forRowPairs,
  isFiniteRow,
  layersMeet,
  liveRows,
  randomPlace,
  randomSet,
  shapeAt,
  skippedIn,
  usableRows,
  valueAt,
} from '../support/sets.js';
import { KINDS, randomShape } from '../support/shapes.js';

function forSets(property) {
  forSeeds(150, (random) => {
    const place = randomPlace(random);
    const a = randomSet(random, place, 80);
    const steps = () =>
      Array.from(a.x, () => place.step * (random.below(2) ? random.below(9) - 4 : random.between(-9, 9)));
    Object.assign(a, { vx: steps(), vy: steps() });
    property(a, random.below(4) ? randomSet(random, place, 80) : a, random, place);
  });
}

/** For each live row of `a`, the lowest row of `b` with the least cost, and its answer. */
function bestRows(a, b, miss, answerFor) {
  const others = usableRows(b).sort((p, q) => p - q);
  return liveRows(a).map((i) => {
    let best = [-1, ...miss];
    for (const j of isFiniteRow(a, i) ? others : []) {
      const answer = (a !== b || i !== j) && layersMeet(a, i, b, j) && answerFor(i, shapeAt(b, j));
      if (answer && answer[0] < best[1]) best = [j, ...answer];
    }
    return best;
  });
}
const hitRows = (a, b, cast) =>
  bestRows(a, b, [Infinity, 0, 0], (row, target) => {
    const hit = cast(row, target);
    return hit && [hit.t, hit.normal.x, hit.normal.y];
  });
const HIT = ['index', 't', 'normalX', 'normalY'];

test('findContacts and findContactsBetween', () => {
  forSets((a, b) => {
    const expected = [];
    forRowPairs(a, a === b ? undefined : b, (i, j) => {
      const found = gm.contact(shapeAt(a, i), shapeAt(b, j));
      if (found) expected.push([i, j, found.depth, found.normal.x, found.normal.y]);
    });
    const list = a === b ? gm.findContacts(a) : gm.findContactsBetween(a, b);
    assert.deepEqual(
      entries(list, 'a', 'b', 'depth', 'normalX', 'normalY').sort(byPair),
      expected.sort(byPair),
    );
  });
});

test('findOverlapping', () => {
  forSets((set, _, random, { step, offset }) => {
    const shape = randomShape(random, random.pick(KINDS), {
      size: 4 * step,
      centre: { x: offset, y: offset },
      lattice: random.below(2),
    });
    const expected = usableRows(set).filter(
      (row) => valueAt(set.layer ?? 1, row) & 3 && gm.intersects(shapeAt(set, row), shape),
    );
    const list = gm.findOverlapping(set, shape, 3);
    assert.deepEqual(entries(list, 'index').flat(), expected);
    assert.equal(list.skipped, skippedIn(set));
  });
});

test('findNearest', () => {
  forSets((a, b, random, { step }) => {
    const points = a === b ? a : { ...a, radius: undefined, width: undefined, height: undefined };
    const most = random.pick([0, step, Infinity]);
    const expected = bestRows(points, b, [Infinity], (row, target) => {
      const gap = gm.distance(dotAt(shapeAt(points, row)), target);
      return gap <= most && [gap];
    });
    assert.deepEqual(entries(gm.findNearest(points, b, most), 'index', 'distance'), expected);
  });
});

test('sweepMany', () => {
  forSets((a, b) => {
    const expected = hitRows(a, b, (row, target) =>
      gm.sweep(shapeAt(a, row), { x: a.vx[row] * 0.5, y: a.vy[row] * 0.5 }, target),
    );
    assert.deepEqual(entries(gm.sweepMany(a, 0.5, b), ...HIT), expected);
  });
});

test('raycastMany', () => {
  forSets((a, b) => {
    const rays = {
      ...a,
      x1: a.x,
      y1: a.y,
      x2: a.vx.map((v, row) => a.x[row] + v),
      y2: a.vy.map((v, row) => a.y[row] + v),
    };
    const expected = hitRows(rays, b, (row, target) =>
      gm.raycast(shapeAt(a, row), { x: rays.x2[row], y: rays.y2[row] }, target),
    );
    assert.deepEqual(entries(gm.raycastMany(rays, b), ...HIT), expected);
  });
});

test('hard layouts of 100,000 rows get their answers', () => {
  for (const [name, layout] of Object.entries(hardLayouts)) {
    const [set] = layout(100000);
    const movers = { ...set, vx: 3, vy: 1 };
    const row = 77777;
    const others = { ...set, rows: liveRows(set).filter((other) => other !== row) };
    const alone = { ...movers, rows: [row] };
    assert.equal(
      gm.findNearest(set, set, Infinity).index[row],
      gm.findNearest(alone, others, Infinity).index[0],
      name,
    );
    assert.equal(gm.sweepMany(movers, 1, movers).index[row], gm.sweepMany(alone, 1, others).index[0], name);
  }
});

test('bad input names its cause', () => {
  const set = { x: [0, 1], y: [0, 0], radius: 1 };
  throwsType(() => gm.sweepMany(set, 1, set), /movers\.vx/);
  throwsRange(() => gm.findNearest(set, set, -1), /maxDistance/);
  throwsRange(() => gm.raycastMany({ x1: [0, 0], y1: 0, x2: [1], y2: 0 }, set), /rays\.x2 has 1 rows/);
});
