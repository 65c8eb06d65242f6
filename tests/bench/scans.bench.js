// One question about 10,000 rows, against the loop that a game would write. It moves at every call.
import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { crowd } from './support/crowd.js';
import { compiled, eachRow, liveRows } from './support/loops.js';
import { garbage, race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';

const COUNT = 10000;
const SPOTS = 64;
const [COS, SIN] = [Math.cos(0.5), Math.sin(0.5)];

const CONE = [
  0,
  0,
  ...[-3, -2, -1, 0, 1, 2, 3].flatMap((k) => [300 * Math.cos(k / 6), 300 * Math.sin(k / 6)]),
];
const cone = Float64Array.from([...CONE, 0, 0]);

/** Whether a circle overlaps the cone, which starts at the origin. */
function inCone(px, py, radius) {
  let inside = true;
  for (let k = 0; k < cone.length - 2; k += 2) {
    const ex = cone[k + 2] - cone[k],
      ey = cone[k + 3] - cone[k + 1],
      qx = px - cone[k],
      qy = py - cone[k + 1];
    const t = Math.max(0, Math.min(1, (qx * ex + qy * ey) / (ex * ex + ey * ey)));
    if ((qx - t * ex) ** 2 + (qy - t * ey) ** 2 < radius * radius) return true;
    inside &&= ex * qy - ey * qx > 0;
  }
  return inside;
}

const overlapping = (shapeAt, test) => ({
  ours: (set, spots, out = {}) => {
    const shapes = spots.map(({ x, y }) => shapeAt(x, y));
    return (frame) => gm.findOverlapping(set, shapes[frame % SPOTS], null, out);
  },
  step: `${test} found.index[count++] = i;`,
});

/** Each loop sees a row at (dx, dy) from the spot, with the radius r. */
const questions = {
  '`findOverlapping`, a circle': overlapping(
    (x, y) => gm.circle(x, y, 150),
    'if (dx * dx + dy * dy < (150 + r) * (150 + r))',
  ),
  '`findOverlapping`, a turned box': overlapping(
    (x, y) => gm.box(x, y, 400, 160, 0.5),
    `const u = Math.abs(dx * ${COS} + dy * ${SIN}) - 200, v = Math.abs(dy * ${COS} - dx * ${SIN}) - 80;
     if (u < r && v < r && Math.max(u, 0) ** 2 + Math.max(v, 0) ** 2 < r * r)`,
  ),
  '`findOverlapping`, a capsule': overlapping(
    (x, y) => gm.capsule(x, y, x + 480, y + 360, 20),
    `const along = dx * 0.8 + dy * 0.6, aside = dy * 0.8 - dx * 0.6;
     if (Math.abs(aside) < 20 + r && aside * aside + Math.max(0, -along, along - 600) ** 2 < (20 + r) * (20 + r))`,
  ),
  '`findOverlapping`, a cone': overlapping(
    (x, y) => gm.polygon(CONE, { x, y }),
    'if (dx * dx + dy * dy < (300 + r) * (300 + r) && dx > -r && inCone(dx, dy, r))',
  ),
  '`findNearest`, one point': {
    ours: (set, spots, out = {}) => {
      const points = spots.map(({ x, y }) => ({ x: Float64Array.of(x), y: Float64Array.of(y) }));
      return (frame) => gm.findNearest(points[frame % SPOTS], set, Infinity, out);
    },
    setUp: 'let least = Infinity; count = 1;',
    step: `if (dx * dx + dy * dy < (least + r) * (least + r)) {
      const gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - r);
      if (gap < least || i < found.index[0]) { least = gap; found.index[0] = i; }
    }`,
  },
  '`findKNearest`, 8 rows': {
    ours:
      (set, spots, out = {}) =>
      (frame) =>
        gm.findKNearest(spots[frame % SPOTS], set, 8, Infinity, null, out),
    setUp: 'gaps.fill(Infinity); let least = Infinity; count = 8;',
    step: `if (dx * dx + dy * dy < (least + r) * (least + r)) {
      const gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - r), { index } = found;
      let at = 7;
      for (; at > 0 && (gap < gaps[at - 1] || (gap === gaps[at - 1] && i < index[at - 1])); at--) {
        gaps[at] = gaps[at - 1];
        index[at] = index[at - 1];
      }
      gaps[at] = gap;
      index[at] = i;
      least = gaps[7];
    }`,
  },
};

function setOf(length, mixed, shuffled) {
  const scene = crowd(length, 18 * Math.sqrt(COUNT / length));
  const rows = length > COUNT ? liveRows(COUNT, length, seeded(2), shuffled) : undefined;
  return { ...scene.at(0), radius: mixed ? scene.column(4, 8) : 6, rows };
}

const sets = {
  'One radius': setOf(COUNT, false),
  'Mixed radii': setOf(COUNT, true),
  '`rows`, 4 in 5, shuffled': setOf(1.25 * COUNT, true, true),
  '`rows`, 1 in 2, in order': setOf(2 * COUNT, true, false),
};
const random = seeded(3);
const spots = Array.from({ length: SPOTS }, () => ({ x: 1800 * random(), y: 1800 * random() }));

report(
  'scans',
  Object.entries(questions).map(([question, { ours, setUp = '', step }]) => {
    const races = Object.entries(sets).map(([name, set]) => {
      const call = ours(set, spots);
      const found = { count: 0, index: new Int32Array(COUNT) };
      const plain = compiled(
        { ...set, spots, found, inCone, gaps: new Float64Array(8) },
        `const { x: fromX, y: fromY } = spots[frame % ${SPOTS}];
        let count = 0;
        ${setUp}
        ${eachRow(COUNT, set.rows)} {
          const dx = x[i] - fromX, dy = y[i] - fromY, r = ${typeof set.radius === 'number' ? 'radius' : 'radius[i]'};
          ${step}
        }
        found.count = count;
        return found;`,
      );
      const rowsIn = ({ index, count }) => index.slice(0, count);
      for (let frame = 0; frame < SPOTS; frame++)
        assert.deepEqual(rowsIn(call(frame)), rowsIn(plain(frame)), question);
      return { name, call, times: race({ call, plain }) };
    });
    return {
      Question: question,
      'Ours on one radius, µs': 1000 * races[0].times.call,
      ...Object.fromEntries(races.map(({ name, times }) => [name, times.plain / times.call])),
      'Garbage, bytes': garbage(races[1].call),
    };
  }),
);
