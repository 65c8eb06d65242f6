// What real games do to their columns, each against the same call on a plain scene.
import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { layersMeet, liveRows as rowsOf, shapeAt, valueAt } from '../node/support/sets.js';
import { crowd } from './support/crowd.js';
import { liveRows } from './support/loops.js';
import { race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';

const COUNT = 10000;
const DT = 1 / 60;

function movers(length = COUNT, spacing = 18 * Math.sqrt(COUNT / length), seed = 1) {
  const scene = crowd(length, spacing, seed);
  return { ...scene.at(0), radius: 6, vx: scene.column(-600, 600), vy: scene.column(-600, 600) };
}

const radii = (length, min = 4, max = 8) => crowd(length, 1, 9).column(min, max);

/** The set with every other row given these values. */
function parked(set, values) {
  const columns = Object.entries(values).map(([name, value]) => {
    const kind = name === 'layer' || name === 'mask' ? Int32Array : Float32Array;
    const usual = set[name] ?? (name === 'mask' ? -1 : 1);
    return [name, kind.from(set.x, (_, row) => (row % 2 ? value : valueAt(usual, row)))];
  });
  return { ...set, ...Object.fromEntries(columns) };
}

/** Checks some of the askers against a loop over the single call, which gives a cost or undefined. */
function checkBest(list, field, askers, targets, costOf) {
  const others = rowsOf(targets).sort((a, b) => a - b);
  rowsOf(askers).forEach((row, k) => {
    if (k % 997 > 1) return;
    let best = [-1, Infinity];
    for (const other of others) {
      if ((askers === targets && other === row) || !layersMeet(askers, row, targets, other)) continue;
      const cost = costOf(row, shapeAt(targets, other));
      if (cost < best[1]) best = [other, cost];
    }
    assert.deepEqual([list.index[k], list[field][k]], best);
  });
}

// Each of these checks its call on a scene, and returns it.

function sweeps(set) {
  const out = gm.sweepMany(set, DT, set);
  const deltaOf = (row) => ({ x: set.vx[row] * DT, y: set.vy[row] * DT });
  checkBest(out, 't', set, set, (row, target) => gm.sweep(shapeAt(set, row), deltaOf(row), target)?.t);
  return () => gm.sweepMany(set, DT, set, out);
}

function nearest(set, points = movers(1000, 57, 2)) {
  const out = gm.findNearest(points, set, Infinity);
  checkBest(out, 'distance', points, set, (row, target) =>
    gm.distance(gm.circle(points.x[row], points.y[row], 0), target),
  );
  return () => gm.findNearest(points, set, Infinity, out);
}

function pairs(set) {
  const out = gm.findPairs(set);
  const rows = rowsOf(set);
  for (const row of rows.filter((_, k) => k % 997 < 2)) {
    const meets = (other) =>
      other !== row &&
      layersMeet(set, row, set, other) &&
      gm.intersects(shapeAt(set, row), shapeAt(set, other));
    const found = [...out.b.filter((_, k) => out.a[k] === row), ...out.a.filter((_, k) => out.b[k] === row)];
    assert.deepEqual(new Set(found), new Set(rows.filter(meets)));
  }
  return () => gm.findPairs(set, out);
}

const plain = movers();
const mixed = { ...plain, radius: radii(COUNT) };
const bosses = { ...plain, radius: mixed.radius.map((radius, row) => (row % 1000 ? radius : 100)) };
const listed = { ...movers(15000), radius: radii(15000), rows: liveRows(COUNT, 15000, seeded(4), true) };
const huddle = { x: radii(COUNT, 900, 910), y: crowd(COUNT, 1, 5).column(900, 910), radius: 6 };

const everyCall = { findPairs: pairs, sweepMany: sweeps, findNearest: nearest };
const layouts = [
  ['mixed radii', mixed, everyCall],
  ['ten rows of radius 100', bosses, everyCall],
  ['mixed radii and shuffled `rows`', listed, everyCall],
  ['half parked at (0, 0) with radius 0', parked(plain, { x: 0, y: 0, radius: 0 }), everyCall],
  ['half parked on one spot with mask 0', parked(plain, { x: 900, y: 900, mask: 0 }), everyCall],
  [
    'half parked far away, on a layer that ignores itself',
    parked(plain, { x: -9999, y: -9999, layer: 2, mask: 1 }),
    everyCall,
  ],
  [
    'all within 10 px, and radii in a column',
    { ...huddle, radius: mixed.radius },
    { findNearest: nearest },
    huddle,
  ],
];

report(
  'layouts',
  layouts.flatMap(([layout, set, calls, usual = plain]) =>
    Object.entries(calls).map(([name, callOn]) => {
      const times = race({ usual: callOn(usual), unusual: callOn(set) });
      return {
        'Layout of 10,000 rows': layout,
        Call: `\`${name}\``,
        'Time, ms': times.unusual,
        'With one radius and no parked rows, ms': times.usual,
        Ratio: times.unusual / times.usual,
      };
    }),
  ),
);
